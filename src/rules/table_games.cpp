#include "rules/table_games.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "rules/commission/result.hpp"
#include "rules/commission/setup.hpp"
#include "rules/saints/score.hpp"

namespace steward::events {
namespace {

void require(bool holds, const std::string& message, const Message& fix) {
  if (!holds) throw bad_input("bad-score", message, fix);
}

std::vector<SeatResult> saints_results(const GameReport& report, int seats) {
  require(!report.won, "in SAINTS the scores say who won",
          "give each player's score, in the order of the seats");
  require(std::ssize(report.points) == seats,
          fmt::format("{} given for {}", counted(std::ssize(report.points), "score is", "scores are"),
                      counted(seats, "player")),
          "give one for each, in the order of the seats");
  const int best = std::ranges::max(report.points);
  return mapped(report.points, [&](int points) {
    return SeatResult{saints::wins_with(points, best), points};
  });
}

std::vector<SeatResult> commission_results(const GameReport& report, int seats) {
  using commission::Outcome;
  require(report.won && report.points.empty(),
          "The Great Commission has no points: a table wins or loses together",
          "say " + option("won") + " or " + option("lost"));
  const bool won = *report.won;
  // What was left out is taken to be whatever makes the rest possible.
  commission::check_possible(
      {won ? Outcome::won : Outcome::lost, report.ended.value_or(commission::rounds_in_a_game),
       report.spirit.value_or(won ? seats : 0), report.world_left.value_or(won ? 0 : 1)},
      seats);
  return std::vector(seats,
                     SeatResult{won, std::nullopt, report.ended, report.spirit, won ? 0 : report.world_left});
}

std::vector<SeatResult> timeline_results(const GameReport& report) {
  const bool won = report.won.value_or(false);
  require(report.points.size() == 1 || (won && report.points.empty()),
          "a game of TIMELINE has one number: the cards placed",
          "give that, or " + option("won") + " if all were");
  return {{won, report.points.empty() ? std::nullopt : std::optional(report.points.front())}};
}

}  // namespace

SeatRange seats_in(EventGame game) {
  // The rulebook sets no limit; ours only keeps the seating quick.
  constexpr int most_churches = 20;
  switch (game) {
    case EventGame::revival: return {2, 2};
    case EventGame::saints: return {saints::fewest_players, saints::most_players};
    case EventGame::commission: return {1, most_churches};
    case EventGame::timeline: break;
  }
  return {1, 1};
}

std::vector<SeatResult> seat_results(EventGame game, const GameReport& report, int seats) {
  if (game == EventGame::commission) return commission_results(report, seats);
  require(!report.ended && !report.spirit && !report.world_left,
          fmt::format("{} has no Spirit, World cards or last round", game_titles[game]), "leave those out");
  return game == EventGame::saints ? saints_results(report, seats) : timeline_results(report);
}

int world_left_in(const SeatResult& result, int seats) {
  return result.world_left.value_or(seats *
                                    (commission::world_people_each + commission::world_activities_each));
}

int rounds_taken_in(const SeatResult& result) {
  return result.won ? result.ended.value_or(commission::rounds_in_a_game) : 0;
}

}  // namespace steward::events
