// The --players option, which the set-ups of The Great Commission and SAINTS both take.
#pragma once

#include <string>
#include <vector>

#include "cli/call.hpp"

namespace steward::cli {

inline constexpr Text table_players{"--players", "N|NAMES",
                                    "The number of players, or their names separated by commas"};

struct TypedPlayers {
  int count = 0;                   // 0 without the option
  std::vector<std::string> names;  // empty if only a number was given
};

TypedPlayers typed_players(const Call& call, int fewest);

}  // namespace steward::cli
