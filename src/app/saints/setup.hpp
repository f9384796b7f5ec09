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
  std::vector<std::string> names;  // the first players' names; the other players are numbered
  // Each entry is "NAME=CHOICE", or a bare choice for the next seat. A lone bare colour is for everybody.
  std::vector<std::string> roles;
  std::vector<std::string> colours;
};

// Seats the players and deals their cards. Without a catalog, it returns only the seats and a checklist.
views::SaintsSetup set_up_saints(const SaintsGroup& group, Catalogs& catalogs, Seed seed,
                                 views::SaintsSetup::Deck deck);

// Returns each table as a game without scores, for a log.
std::vector<tournament::LoggedGame> games_in(const views::SaintsSetup& setup, const Catalogs& catalogs);

}  // namespace steward::app
