// Many deck lists at once.
#pragma once

#include "app/revival/decks.hpp"
#include "views/cards/check_reports.hpp"

namespace steward::app {

// Each folder replaced by the lists in it. Throws an Error for a folder that has none.
std::vector<std::string> deck_paths(const std::vector<std::string>& paths);

// Each list gets its own result, also one that cannot be read.
views::DeckReport check_deck_files(const std::vector<std::string>& paths, const revival::Catalog& catalog,
                                   std::optional<revival::Format> format, const HouseRules& rules);

}  // namespace steward::app
