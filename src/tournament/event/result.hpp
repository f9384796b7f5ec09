#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/keywords.hpp"
#include "rules/core/events.hpp"
#include "rules/table_games.hpp"

namespace steward::tournament {

// Games won by each side of a match, and games drawn.
struct Score {
  int wins1 = 0;
  int wins2 = 0;
  int draws = 0;

  Score mirrored() const { return {wins2, wins1, draws}; }
  bool operator==(const Score&) const = default;
};

// Whether a match can end so.
bool is_possible(Score score, events::BestOf best_of = {});
// Throws an Error if it cannot.
Score checked(Score score, events::BestOf best_of = {});

// Throws an Error if the text is no score. Whether it is possible depends on the event.
Score parse_score(std::string_view text);

// "2-1", or "1-1-1" with draws.
std::string to_string(Score score);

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

// Whether the result is one that the event's `best-of` allows. A referee always plays three games.
bool fits(const Result& result, events::BestOf best_of);

// The result as the event stores it: a forfeit is stated as 2-0, whatever it counts as. Throws an Error if it
// does not fit.
Result fitted(Result result, events::BestOf best_of);

}  // namespace steward::tournament
