#include "tournament/event/suggestions.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/prose.hpp"
#include "tournament/event/attendance.hpp"

namespace steward::tournament {
namespace {

// Returns whether the table number alone identifies the match: it is in its division's last round, and no
// other division's last round uses that table.
bool is_found_by_table(const Event& event, MatchId id) {
  if (id.round != event[id.division].rounds_paired()) return false;
  return std::ranges::none_of(event.divisions, [&](const Division& other) {
    return other.id != id.division && !other.rounds.empty() &&
           std::ranges::count(other.rounds.back().matches, event[id].table, &Match::table) > 0;
  });
}

Suggestion report_in(events::EventGame game, int table, Operand score) {
  switch (game) {
    case events::EventGame::revival: break;
    case events::EventGame::saints: return suggest("report", {table, blank("POINTS...")});
    case events::EventGame::timeline: return suggest("report", {table, blank("PLACED")});
    case events::EventGame::commission:
      return suggest("report", {table}).with("won").with("ended", blank("ROUND")).with("spirit", blank("N"));
  }
  return suggest("report", {table, std::move(score)});
}

}  // namespace

Operand operand_for(const Event& event, PlayerId player) {
  const std::string& name = event[player].name;
  const std::string by_number = fmt::format("#{}", number(player));
  Operand operand = name.starts_with('-') || name.starts_with('#') || parse_int(name) ? by_number : name;
  operand.alias = by_number;
  return operand;
}

std::optional<std::string> name_if_needed(const Event& event, DivisionId division) {
  return event.has_divisions() ? std::optional(event[division].name) : std::nullopt;
}

Suggestion to_check_in(const Event& event, PlayerId player) {
  return suggest("player check-in", {operand_for(event, player)});
}

Suggestion to_add_players(const Event& event, std::optional<DivisionId> division) {
  if (!awaited_in(event, division).empty()) return suggest("player check-in", {blank("PLAYER...")});
  Suggestion add = suggest("player add", {blank("NAME...")});
  if (!event.has_divisions()) return add;
  return add.with("division", division ? event[*division].name : blank("DIVISION"));
}

Suggestion to_set_rounds(const Event& event, DivisionId division, int rounds) {
  return suggest("event set").with("rounds", rounds).in_division(name_if_needed(event, division));
}

Suggestion to_report(const Event& event, MatchId match, Operand score) {
  const Suggestion report = report_in(event.game(), *event[match].table, std::move(score));
  return is_found_by_table(event, match) ? report : report.with("round", match.round);
}

Suggestion to_report_both_absent(const Event& event, MatchId match) {
  const Suggestion report = suggest("report", {*event[match].table}).with("both-absent");
  return is_found_by_table(event, match) ? report : report.with("round", match.round);
}

Suggestion to_forfeit(const Event& event, PlayerId player) {
  return suggest("report").with("forfeit", operand_for(event, player));
}

Notices missing_figures(const Event& event, MatchId match) {
  if (event.game() != events::EventGame::commission || event.is_log()) return {};
  const TableResult& result = event[match].result->as_table();
  if (std::ssize(result.empty_seats) == event[match].seats.size()) return {};
  Suggestion missing;
  if (*result.won && !result.ended) missing = missing.with("ended", blank("ROUND"));
  if (!result.spirit) missing = missing.with("spirit", blank("N"));
  if (!result.world_left) missing = missing.with("world-left", blank("N"));
  if (missing.options.empty()) return {};
  return {
      "A figure that is left out counts as the worst in the tie-breaks. If you have it, report again with " +
      missing.with("correct") + "."};
}

void require_not_disqualified(const Event& event, PlayerId player) {
  if (!event.is_disqualified(player)) return;
  throw refused("penalty", event[player].name + " is disqualified",
                "take that back with " +
                    suggest("penalty", {operand_for(event, player), "disqualification"}).with("withdraw"));
}

}  // namespace steward::tournament
