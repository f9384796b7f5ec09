#include "tournament/event/wording.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"

namespace steward::tournament {
namespace {

using events::EventGame;

std::string commission_line(const events::SeatResult& result) {
  std::string line = result.won ? "won" : "lost";
  if (result.ended) line += fmt::format(" in round {}", *result.ended);
  std::vector<std::string> figures;
  if (result.spirit) figures.push_back(fmt::format("Spirit {}", *result.spirit));
  if (result.world_left && !result.won)
    figures.push_back(counted(*result.world_left, "World card") + " left");
  return figures.empty() ? line : line + " with " + and_list(figures);
}

std::string timeline_line(const events::SeatResult& result) {
  if (!result.points) return "won";
  return "placed " + counted(*result.points, "card") + (result.won ? ", and won" : "");
}

std::string table_line(const Event& event, const Match& match) {
  std::vector<std::string> names = names_at(event, match);
  if (!match.result) return and_list(names);
  if (event.game() != EventGame::saints) return and_list(names) + ' ' + result_line(event, match);
  for (std::size_t seat = 0; seat < names.size(); ++seat)
    names[seat] += fmt::format(" {}", match.result->seats[seat].points.value_or(0));
  return join(names, ", ");
}

}  // namespace

std::string round_name(const Event& event, DivisionId division, int round) {
  return fmt::format("{}round {}", event.has_divisions() ? event[division].name + ' ' : "", round);
}

std::string pool_name(int pool) {
  return column_letters(pool - 1);
}

std::string result_line(const Event& event, const Match& match) {
  const std::vector<events::SeatResult>& seats = match.result->seats;
  switch (event.game()) {
    case EventGame::revival: return to_string(*match.result);
    case EventGame::commission: return commission_line(seats.front());
    case EventGame::timeline: return timeline_line(seats.front());
    case EventGame::saints: break;
  }
  return join(
      mapped(seats, [](const events::SeatResult& seat) { return std::to_string(seat.points.value_or(0)); }),
      ", ");
}

std::string match_line(const Event& event, const Match& match) {
  if (event.has_tables()) return table_line(event, match);
  const std::string& first = event[match.player1].name;
  if (!match.player2) return first + " has a bye";
  const std::string& second = event[*match.player2].name;
  if (!match.result) return fmt::format("{} v {}", first, second);

  const Result& result = *match.result;
  const std::string score = to_string(result.score);
  const std::string whole = to_string(result);
  if (!whole.starts_with(score)) return fmt::format("{} v {}, {}", first, second, whole);
  return fmt::format("{} {} {}{}{}", first, score, second,
                     result.tiebreak ? ", won by " + event[*match.winner()].name : "",
                     whole.substr(score.size()));
}

std::string match_line(const Event& event, MatchId id) {
  const Match& match = event[id];
  return fmt::format("{}{}: {}", round_name(event, id.division, id.round),
                     match.table ? fmt::format(", table {}", *match.table) : "", match_line(event, match));
}

std::string plan_line(const Plan& plan) {
  std::string line(plan.has_tables() ? events::game_titles[plan.game] : revival::format_titles[plan.format]);
  if (!plan.has_tables()) line += fmt::format(", {}", traits_of(plan.system).title);
  if (plan.has_tables() && plan.seats_at_a_table() > 1)
    line += fmt::format(", tables of {}", plan.seats_at_a_table());
  if (plan.pools) line += fmt::format(", {} pools", *plan.pools);
  if (plan.cycles > 1) line += fmt::format(", {} cycles", plan.cycles);
  if (plan.rounds) line += ", " + counted(*plan.rounds, "round");
  if (plan.cut && plan.has_tables()) return line + fmt::format(", final table of {}", *plan.cut);
  if (plan.cut) line += fmt::format(", top {}", *plan.cut);
  if (plan.cut_system != Plan().cut_system) line += fmt::format(" in {}", traits_of(plan.cut_system).title);
  if (plan.third_place) line += ", third-place match";
  return plan.consolation ? line + ", consolation" : line;
}

std::string bracket_or_final(const Plan& plan) {
  return plan.has_tables() ? "final table" : "knockout";
}

std::string rules_line(const HouseRules& rules) {
  std::vector<std::string> settings;
  for (const auto& [rule, value] : rules.chosen())
    settings.push_back(fmt::format("{}={}", describe(rule).key, value));
  return join(settings, ", ");
}

std::string settings_line(const Event& event) {
  std::vector<std::string> parts;
  parts.reserve(event.divisions.size() + 1);
  for (const Division& division : event.divisions) {
    parts.push_back((event.has_divisions() ? division.name + ": " : "") + plan_line(division.plan));
  }
  if (!event.rules.chosen().empty()) parts.push_back(rules_line(event.rules));
  return fmt::format("{} ({}; seed {})", event.name, join(parts, "; "), number(event.seed));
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
  return mapped(match.seats(), [&](PlayerId player) { return event[player].name; });
}

}  // namespace steward::tournament
