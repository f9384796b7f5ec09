// Many deck lists at once.
#pragma once

#include "app/revival/decks.hpp"
#include "formats/folders.hpp"
#include "views/cards/check_reports.hpp"

namespace steward::app {

// The lists, each folder replaced by those in it. Throws an Error for a folder that has none.
formats::Listing deck_paths(const std::vector<std::string>& paths);

// Each list gets its own result, also one that cannot be read.
views::DeckReport check_deck_files(const std::vector<std::string>& paths,
                                   const std::optional<std::string>& worksheet,
                                   const revival::Catalog& catalog, std::optional<revival::Format> format,
                                   const HouseRules& rules);

}  // namespace steward::app
