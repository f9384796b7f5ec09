#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/catalogs.hpp"
#include "tournament/operations/log.hpp"
#include "views/saints/setup.hpp"

namespace steward::app {

struct SaintsGroup {
  std::size_t size = 0;
  std::vector<std::string> names;  // of the first players; the others are numbered
  // Each entry is "NAME=CHOICE", or a bare choice for the next seat. A lone bare colour is for everybody.
  std::vector<std::string> roles;
  std::vector<std::string> colours;
};

// A deal, or without a catalog the seats and the checklist.
views::SaintsSetup set_up_saints(const SaintsGroup& group, Catalogs& catalogs, Seed seed,
                                 views::SaintsSetup::Deck deck);

// Returns each table as a game without scores, for a log.
std::vector<tournament::LoggedGame> games_in(const views::SaintsSetup& setup, const Catalogs& catalogs);

}  // namespace steward::app
