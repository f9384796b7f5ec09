#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "base/keywords.hpp"
#include "rules/core/events.hpp"
#include "rules/event_games.hpp"

namespace steward::tournament {

// Games won by each side of a match, and games drawn.
struct Score {
  int wins1 = 0;
  int wins2 = 0;
  int draws = 0;

  Score mirrored() const { return {wins2, wins1, draws}; }
  bool operator==(const Score&) const = default;
};

// Returns whether a match can end with this score.
bool is_possible(Score score, events::BestOf best_of = {});
// Returns the score, or throws an Error if a match cannot end with it.
Score checked(Score score, events::BestOf best_of = {});

// Parses a score, or throws an Error. It does not check that the score is possible, which depends on the
// event.
Score parse_score(std::string_view text);

// Returns "2-1", or "1-1-1" if there are drawn games.
std::string to_string(Score score);

// The two seats of a match of two.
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

// The result of a match between two players.
struct MatchResult {
  Score score;
  Outcome outcome = Outcome::played;
  std::optional<Side> tiebreak;  // who advances from a tied knockout match

  static MatchResult bye(events::BestOf best_of = {}) { return {{best_of.awarded(), 0}}; }
  static MatchResult forfeit_by(Side side, events::BestOf best_of = {});
  static MatchResult agreed_draw() { return {.outcome = Outcome::agreed_draw}; }
  static MatchResult both_absent() { return {.outcome = Outcome::both_absent}; }

  std::optional<Side> winner() const;
  bool is_draw() const { return !winner() && outcome != Outcome::both_absent; }
  Verdict verdict_for(Side side) const;
  // Returns the score with this side's games first. When both are absent, each has lost as if by forfeit.
  Score score_for(Side side) const;
  MatchResult mirrored() const;

  bool operator==(const MatchResult&) const = default;
};

using events::TableResult;

// The result of a match in any of the games, and where it came from.
struct Result {
  Result(MatchResult of_match, Source from = Source::typed) : detail(of_match), source(from) {}
  Result(TableResult of_table, Source from = Source::typed) : detail(std::move(of_table)), source(from) {}

  std::variant<MatchResult, TableResult> detail;
  Source source;

  bool is_match() const { return std::holds_alternative<MatchResult>(detail); }
  MatchResult& as_match() { return std::get<MatchResult>(detail); }
  const MatchResult& as_match() const { return std::get<MatchResult>(detail); }
  TableResult& as_table() { return std::get<TableResult>(detail); }
  const TableResult& as_table() const { return std::get<TableResult>(detail); }

  // Only a match of two can be drawn. A shared win at a table is a win for each.
  bool is_draw() const { return is_match() && as_match().is_draw(); }
  bool is_empty_at(int seat) const { return !is_match() && as_table().is_empty(seat); }
  Verdict verdict_at(int seat) const;
  // Returns the games that this seat won, its score, or its cards placed. Empty where there is no such
  // figure.
  std::optional<int> points_at(int seat) const;

  bool operator==(const Result&) const = default;
};

// Returns text such as "2-1", "2-0 by forfeit" or "agreed draw".
std::string to_string(const MatchResult& result);

// Returns whether the event's `best-of` allows the result. A result from a match sheet or a simulation may
// also be best-of-three, because the referee always plays three games.
bool fits(const Result& result, events::BestOf best_of);

// Returns the result as an event stores it: a forfeit is typed as 2-0, and gets the score that `best_of`
// awards. Throws an Error if the result does not fit.
Result fitted(Result result, events::BestOf best_of);

// Adds the next seat's score to a table's result, from a whole number or the word "absent". Throws an Error
// for any other text.
void add_score(TableResult& result, std::string_view typed);

// Returns whether the text, in any letter case, is the word for an empty seat.
bool means_absent(std::string_view typed);

}  // namespace steward::tournament
