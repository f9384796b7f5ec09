#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/keywords.hpp"
#include "rules/events.hpp"
#include "rules/table_games.hpp"
#include "tournament/results/score.hpp"

namespace steward::tournament {

enum class Side { first, second };
constexpr Side other(Side side) {
  return side == Side::first ? Side::second : Side::first;
}

enum class Outcome { played, at_time, agreed_draw, forfeit, both_absent };
inline constexpr auto outcomes =
    keywords<Outcome>("played", "at-time", "agreed-draw", "forfeit", "both-absent");

enum class Source { typed, sheet, simulated, imported };
inline constexpr auto sources = keywords<Source>("typed", "sheet", "simulated", "imported");

enum class Verdict { won, drawn, lost };

struct Result {
  Score score;
  Outcome outcome = Outcome::played;
  Source source = Source::typed;
  std::optional<Side> tiebreak;           // who goes on from a level knockout match
  std::vector<events::SeatResult> seats;  // of a game at a table, which has no score

  static Result bye(events::BestOf best_of = {}) { return {.score = {best_of.awarded(), 0}}; }
  static Result forfeit_by(Side side, events::BestOf best_of = {});
  static Result agreed_draw() { return {.outcome = Outcome::agreed_draw}; }
  static Result both_absent() { return {.outcome = Outcome::both_absent}; }

  std::optional<Side> winner() const;
  bool is_draw() const { return seats.empty() && !winner() && outcome != Outcome::both_absent; }
  Verdict verdict_for(Side side) const;
  // With this side's games first. When both are absent, each has lost as if by forfeit.
  Score score_for(Side side) const;
  Result mirrored() const;

  bool operator==(const Result&) const = default;
};

// "2-1", "2-0 by forfeit", "agreed draw".
std::string to_string(const Result& result);

}  // namespace steward::tournament
