// Reads and checks many deck lists at once.
#pragma once

#include "app/revival/collection.hpp"
#include "app/revival/decks.hpp"
#include "formats/folders.hpp"
#include "views/cards/check_reports.hpp"

namespace steward::app {

struct DeckPaths {
  std::vector<std::string> paths;  // deck lists, or folders of them
  std::optional<std::string> worksheet;
};

// Returns the paths, with each folder replaced by the deck lists in it. Throws an Error for a folder that has
// none.
formats::Listing deck_paths(const std::vector<std::string>& paths);
// Reads every deck list. Throws an Error if any cannot be read.
std::vector<formats::TableFile> read_deck_files(const DeckPaths& decks);

struct DeckCheck {
  const revival::Catalog& catalog;
  std::optional<revival::Format> format;
  HouseRules rules;
  const OwnedCards* owned = nullptr;  // if set, cards that are not owned get a warning
};
views::DeckResult result_of(const formats::TableFile& list, const DeckCheck& check);
// Returns one result for each deck list, even for a list that cannot be read.
views::DeckReport check_deck_files(const DeckPaths& decks, const DeckCheck& check);

}  // namespace steward::app
