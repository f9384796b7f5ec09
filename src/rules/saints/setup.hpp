// Sets up games of SAINTS. The deal for a given seed must never change, and tests check this.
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

// Seats the group, in the given order, at as few tables as possible. Their sizes differ by one at most.
std::vector<Table> seat(std::vector<Player> group);

// Draws a role for each player who has chosen none, and deals. The choice of roles does not affect the cards
// dealt. Throws an Error if the catalog is too small for the table.
void deal(Table& table, const history::Catalog& catalog, Seed seed);

// Returns the set-up as instructions, for players who shuffle real cards.
std::vector<std::string> checklist();

}  // namespace steward::saints
