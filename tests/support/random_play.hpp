// The invariants that every game holds, checked over seeded random play.
#pragma once

#include <algorithm>
#include <concepts>

#include <gtest/gtest.h>

#include "base/random.hpp"

namespace steward::testing {

// A game's test adapts its state to this.
template <class Game>
concept Playable = std::copyable<Game> && requires(Game game, const Game& seen) {
  { seen.over() } -> std::same_as<bool>;
  game.apply(seen.legal_moves().front());
  // Every card, wherever it lies, in any order.
  { seen.cards().size() } -> std::integral;
  // The game's own invariants, as EXPECTs.
  seen.check();
};

// Plays to the end: a game that is not over has a move, every listed move is accepted, no card is made or
// lost, and the end comes within `most_moves`. Returns the last state.
template <Playable Game>
Game play_at_random(Game game, Seed seed, int most_moves) {
  SCOPED_TRACE("seed " + std::to_string(number(seed)));
  const auto census = [&game] {
    auto cards = game.cards();
    std::ranges::sort(cards);
    return cards;
  };
  const auto at_start = census();
  Random random(seed);
  for (int made = 0; !game.over() && !::testing::Test::HasFailure(); ++made) {
    const auto moves = game.legal_moves();
    if (moves.empty() || made == most_moves) {
      ADD_FAILURE() << "not over after " << made << " moves, with " << moves.size() << " to choose from";
      break;
    }
    game.apply(random.pick(moves));
    EXPECT_TRUE(census() == at_start) << "move " << made + 1 << " made or lost a card";
    game.check();
  }
  return game;
}

}  // namespace steward::testing
