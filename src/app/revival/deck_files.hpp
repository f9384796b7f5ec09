// Many deck lists at once.
#pragma once

#include "app/revival/collection.hpp"
#include "app/revival/decks.hpp"
#include "formats/folders.hpp"
#include "views/cards/check_reports.hpp"

namespace steward::app {

struct DeckPaths {
  std::vector<std::string> paths;  // of lists, or folders of them
  std::optional<std::string> worksheet;
};

// The lists, each folder replaced by those in it. Throws an Error for a folder that has none.
formats::Listing deck_paths(const std::vector<std::string>& paths);
// Throws an Error for any that cannot be read.
std::vector<formats::TableFile> read_deck_files(const DeckPaths& decks);

struct DeckCheck {
  const revival::Catalog& catalog;
  std::optional<revival::Format> format;
  HouseRules rules;
  const OwnedCards* shoebox = nullptr;  // if the cards should also be owned
};
views::DeckResult result_of(const formats::TableFile& list, const DeckCheck& check);
// Each list gets its own result, also one that cannot be read.
views::DeckReport check_deck_files(const DeckPaths& decks, const DeckCheck& check);

}  // namespace steward::app
