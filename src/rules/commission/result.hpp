// How a game ended, whether it was replayed or only reported.
#pragma once

#include "rules/commission/table.hpp"

namespace steward::commission {

enum class Outcome { won, lost };
inline constexpr auto outcomes = keywords<Outcome>("won", "lost");

struct Result {
  Outcome outcome = Outcome::lost;
  int round = 0;
  int spirit = 0;  // of all the churches together
  int world_left = 0;

  bool operator==(const Result&) const = default;
};

// Returns the game's result, or nothing while the game goes on.
std::optional<Result> result_of(const Table& table);

// Throws an Error if no game with this many players can end with this result.
void check_possible(const Result& result, int players);

}  // namespace steward::commission
