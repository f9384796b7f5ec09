#include "tournament/event/wording.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"

namespace steward::tournament {
namespace {

using events::ResultShape;

std::string outcome_line(const TableResult& result) {
  std::string line = *result.won ? "won" : "lost";
  if (result.ended) line += fmt::format(" in round {}", *result.ended);
  std::vector<std::string> figures;
  if (result.spirit) figures.push_back(fmt::format("Spirit {}", *result.spirit));
  if (result.world_left && !*result.won)
    figures.push_back(counted(*result.world_left, "World card") + " left");
  return figures.empty() ? line : line + " with " + and_list(figures);
}

std::string cards_line(const TableResult& result) {
  if (result.points.empty()) return "won";
  return "placed " + counted(result.points.front(), "card") + (*result.won ? ", and won" : "");
}

std::string points_text(const TableResult& result, int seat) {
  return result.is_empty(seat) ? std::string(events::absent) : std::to_string(result.points[seat]);
}

std::string points_line(const Event& event, const Match& match) {
  std::vector<std::string> names = names_at(event, match);
  for (int seat = 0; seat < match.seats.size(); ++seat)
    names[seat] += ' ' + points_text(match.result->as_table(), seat);
  return join(names, ", ");
}

// Describes a table that won or lost together, or a player who sat alone.
std::string shared_line(const Event& event, const Match& match) {
  std::vector<std::string> present;
  std::vector<std::string> away;
  for (int seat = 0; seat < match.seats.size(); ++seat)
    (match.result->is_empty_at(seat) ? away : present).push_back(event[match.seats[seat]].name);
  std::vector<std::string> parts;
  if (!present.empty()) parts.push_back(and_list(present) + ' ' + result_line(event, match));
  if (!away.empty()) parts.push_back(fmt::format("{} {}", and_list(away), events::absent));
  return join(parts, "; ");
}

std::string score_line(const Event& event, const Match& match) {
  const std::vector<std::string> names = names_at(event, match);
  const MatchResult& result = match.result->as_match();
  const std::string score = to_string(result.score);
  const std::string whole = result_line(event, match);
  if (result.outcome == Outcome::agreed_draw || result.outcome == Outcome::both_absent)
    return fmt::format("{} v {}, {}", names[0], names[1], whole);
  return fmt::format("{} {} {}{}{}", names[0], score, names[1],
                     result.tiebreak ? ", won by " + event[*match.winner()].name : "",
                     whole.substr(score.size()));
}

}  // namespace

std::string round_name(const Event& event, DivisionId division, int round) {
  if (event.is_log()) return fmt::format("game {}", round);
  return fmt::format("{}round {}", event.has_divisions() ? event[division].name + ' ' : "", round);
}

std::string pool_name(int pool) {
  return column_letters(pool - 1);
}

std::string result_line(const Event& event, const Match& match) {
  const Result& result = *match.result;
  if (!result.is_match() && std::ssize(result.as_table().empty_seats) == match.seats.size())
    return std::string(events::absent);
  switch (event.game_traits().shape) {
    case ResultShape::games_won:
      return to_string(result.as_match()) + (match.is_simulated() ? " (simulated)" : "");
    case ResultShape::shared_outcome: return outcome_line(result.as_table());
    case ResultShape::cards_placed: return cards_line(result.as_table());
    case ResultShape::points_by_seat: break;
  }
  std::vector<std::string> scores(match.seats.size());
  for (int seat = 0; seat < match.seats.size(); ++seat) scores[seat] = points_text(result.as_table(), seat);
  return join(scores, ", ");
}

std::string match_line(const Event& event, const Match& match) {
  const std::vector<std::string> names = names_at(event, match);
  if (match.is_bye()) return names.front() + " has a bye";
  if (match.is_open()) return event.is_head_to_head() ? join(names, " v ") : and_list(names);
  if (match.result->is_match()) return score_line(event, match);
  if (event.game_traits().shape == ResultShape::points_by_seat) return points_line(event, match);
  return shared_line(event, match);
}

std::string match_line(const Event& event, MatchId id) {
  const Match& match = event[id];
  // In a log, a table matters only where tables are ranked against each other.
  const bool has_table =
      match.table && (!event.is_log() || event.game_traits().shape == ResultShape::shared_outcome);
  return fmt::format("{}{}: {}", round_name(event, id.division, id.round),
                     has_table ? fmt::format(", table {}", *match.table) : "", match_line(event, match));
}

std::string plan_line(const Plan& plan) {
  if (plan.is_log()) return fmt::format("a log of {}", plan.game_traits().title);
  std::string line(plan.game_traits().has_decks ? revival::format_titles[plan.format]
                                                : plan.game_traits().title);
  if (plan.is_head_to_head()) {
    line += fmt::format(", {}", traits_of(plan.system).title);
  } else if (plan.seats_at_a_table() > 1) {
    line += fmt::format(", tables of {}", plan.seats_at_a_table());
  }
  if (plan.first_table) line += fmt::format(", from table {}", *plan.first_table);
  if (plan.pools) line += fmt::format(", {} pools", *plan.pools);
  if (plan.cycles > 1) line += fmt::format(", {} cycles", plan.cycles);
  if (plan.rounds) line += ", " + counted(*plan.rounds, "round");
  if (plan.cut_system == System::final_table) return line + fmt::format(", final table of {}", *plan.cut);
  if (plan.cut) line += fmt::format(", top {}", *plan.cut);
  if (plan.cut_system != Plan().cut_system) line += fmt::format(" in {}", traits_of(plan.cut_system).title);
  if (plan.third_place) line += ", third-place match";
  return plan.consolation ? line + ", consolation" : line;
}

std::string bracket_or_final(const Plan& plan) {
  return plan.game_traits().has_final_table ? "final table" : "knockout";
}

std::string rules_line(const HouseRules& rules, std::string_view separator) {
  std::vector<std::string> settings;
  for (const auto& [rule, value] : rules.chosen())
    settings.push_back(fmt::format("{}={}", describe(rule).key, value));
  return join(settings, separator);
}

std::string settings_line(const Event& event) {
  std::vector<std::string> parts;
  parts.reserve(event.divisions.size() + 1);
  for (const Division& division : event.divisions) {
    parts.push_back((event.has_divisions() ? division.name + ": " : "") + plan_line(division.plan));
  }
  if (!event.in_season) parts.emplace_back("not counted in the season");
  if (!event.rules.chosen().empty()) parts.push_back(rules_line(event.rules));
  return fmt::format("{} ({})", event.name, join(parts, "; "));
}

std::string tables_line(std::vector<int> tables) {
  constexpr std::size_t all_named = 8;
  std::ranges::sort(tables);
  std::vector<std::string> runs;
  for (std::size_t first = 0, last = 0; first < tables.size(); first = ++last) {
    while (tables.size() > all_named && last + 1 < tables.size() && tables[last + 1] == tables[last] + 1)
      ++last;
    runs.push_back(first == last ? std::to_string(tables[first])
                                 : fmt::format("{} to {}", tables[first], tables[last]));
  }
  return (tables.size() == 1 ? "table " : "tables ") + and_list(runs);
}

std::string names_line(const Event& event, const std::vector<PlayerId>& players) {
  return and_list(mapped(players, [&](PlayerId player) { return event[player].name; }));
}

std::vector<std::string> names_at(const Event& event, const Match& match) {
  return mapped(match.seats, [&](PlayerId player) { return event[player].name; });
}

std::vector<std::string> winners_at(const Event& event, const Match& match) {
  std::vector<std::string> winners;
  for (int seat = 0; match.result && seat < match.seats.size(); ++seat) {
    if (match.result->verdict_at(seat) == Verdict::won) winners.push_back(event[match.seats[seat]].name);
  }
  return winners;
}

std::string days_of(const Event& event) {
  std::set<Date> days;
  for (const Round& round : event.divisions.front().rounds) {
    if (!round.matches.empty()) days.insert(event.date_of(round));
  }
  if (days.size() < 2) return in_words(days.empty() ? event.date : *days.begin());
  return in_words(*days.begin()) + " to " + in_words(*days.rbegin());
}

}  // namespace steward::tournament
