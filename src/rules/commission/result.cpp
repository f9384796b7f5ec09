#include "rules/commission/result.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/prose.hpp"

namespace steward::commission {

std::optional<Result> result_of(const Table& table) {
  if (!table.ending) return std::nullopt;
  Result result{.outcome = table.ending == Ending::won ? Outcome::won : Outcome::lost,
                .round = table.round,
                .world_left = static_cast<int>(table.world.size())};
  for (const Church& church : table.churches) result.spirit += church.spirit;
  return result;
}

void check_possible(const Result& result, int players) {
  const auto require = [](bool possible, std::string message, std::string fix) {
    if (!possible) throw refused("impossible-result", std::move(message), std::move(fix));
  };
  // Members, even Leaders, can return to the World, so it can hold more cards than it started with.
  const int most_left = players * (world_people_each + world_activities_each + starting_members + 1);
  require(
      result.world_left <= most_left,
      fmt::format("a game of {} cannot leave {} World cards", counted(players, "player"), result.world_left),
      "count them again");
  if (result.outcome == Outcome::won) {
    require(result.world_left == 0, "a game is not won while World cards are left",
            "correct one or the other");
    require(result.spirit >= players,
            fmt::format("a game is won only if every church has Spirit, and {} is too little for {}",
                        result.spirit, counted(players, "church", "churches")),
            "add up the Spirit of all the churches");
    return;
  }
  const bool out_of_time = result.round == rounds_in_a_game && result.world_left > 0;
  require(out_of_time || result.spirit == 0 || players > 1,
          fmt::format("a church with Spirit loses only when round {} ends with World cards left",
                      rounds_in_a_game),
          "correct the round, the Spirit or the World cards");
}

}  // namespace steward::commission
