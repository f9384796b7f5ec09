#pragma once

#include <array>
#include <vector>

#include "analysis/revival/opposition.hpp"
#include "analysis/revival/pool.hpp"

namespace steward::analysis {

// One step in choosing among decks: each plays this many matches, and the best few go on.
struct Heat {
  std::size_t matches;
  Player player;
  std::size_t go_on;
};

// How long a search goes on. In each round, variations of the deck go through the heats, and the deck itself
// joins the last.
struct Effort {
  std::size_t rounds;
  std::array<Heat, 3> heats;
};

// Improves a legal deck by local search, changing a card or two at a time when that raises its chances. It
// removes none of `kept`, adds nothing that `deck check` would warn of, and returns the same deck for any
// number of threads.
revival::Deck improved(revival::Deck deck, const Pool& pool, const revival::Deck& kept,
                       const Opposition& opposition, const Effort& effort, Seed seed, const Workers& workers);

// Returns the decks that go on, best first. Ties go to the earlier deck.
std::vector<revival::Deck> best_decks(const std::vector<revival::Deck>& decks, const Opposition& opposition,
                                      const Heat& heat, Seed seed, int threads);

}  // namespace steward::analysis
