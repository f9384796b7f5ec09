// Setting up SAINTS. What a seed deals is pinned by tests, and must never change.
#pragma once

#include <string>
#include <vector>

#include "base/random.hpp"
#include "rules/history/catalog.hpp"
#include "rules/saints/player.hpp"

namespace steward::saints {

// One game, with a deck of its own.
struct Table {
  int number = 1;
  std::vector<Player> players;  // in order of play, which goes to the left
  std::vector<history::Role> set_aside;
  std::vector<Card> deck;  // top first
};

// The fewest tables that hold the group, in its own order, with sizes that differ by one at most.
std::vector<Table> seat(std::vector<Player> group);

// Draws a role for each player who has chosen none, and deals. The choice of roles has no bearing on the
// cards. Throws an Error if the catalog is too small for the table.
void deal(Table& table, const history::Catalog& catalog, Seed seed);

// The same set-up as steps, for people who shuffle for themselves.
std::vector<std::string> checklist();

}  // namespace steward::saints
