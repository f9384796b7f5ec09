#include "views/event/match_rows.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "tournament/past/past_event.hpp"
#include "tournament/schedule/schedule.hpp"
#include "views/event/matches.hpp"

namespace steward::views {
namespace {

// The tables of the other three games as rows, one for each seat. `event import`, `report --file` and `pair
// --file` all read them back.

Table seats_table(const tournament::Event& event, const std::vector<tournament::MatchId>& matches) {
  using namespace tournament;
  Table table =
      Table::with_columns({"division", "round", "table", "seat", "player", "points", "won", "ended", "spirit",
                           "world_left", "game", "stage", "status", "planned_rounds", "table_size", "cut"});
  for (const MatchId id : matches) {
    const Match& match = event[id];
    const Plan& plan = event[id.division].plan;
    const int rounds = planned_rounds(event, id.division);
    const TableResult result = match.result ? match.result->as_table() : TableResult{};
    const Seats& seats = match.seats;
    for (int seat = 0; seat < seats.size(); ++seat) {
      const Player& player = event[seats[seat]];

      table.add({event[id.division].name, id.round, match.table, seat + 1, player.name,
                 result.points_at(seat), match.result ? Table::Cell(result.is_won_by(seat)) : Table::Cell(),
                 result.ended, result.spirit, result.world_left, events::event_games[plan.game],
                 systems[round_at(event, {id.division, id.round}).stage],
                 presences[player.active ? Presence::playing : Presence::left], rounds,
                 plan.seats_at_a_table(), plan.cut});
    }
  }
  return table;
}

using namespace tournament;

Table::Cell status_of(const Event& event, std::optional<PlayerId> id) {
  if (!id) return {};
  const Player& player = event[*id];
  return presences[player.annulled ? Presence::annulled : player.active ? Presence::playing : Presence::left];
}

Table::Row plan_cells(const Plan& plan) {
  return {
      systems[plan.system], plan.rounds,     plan.cycles, plan.cut, plan.cut ? systems[plan.cut_system] : "",
      plan.third_place,     plan.consolation};
}

Table::Row result_cells(const Event& event, MatchId id) {
  const Match& match = event[id];
  const MatchResult result = match.result ? match.result->as_match() : MatchResult{};
  const auto if_reported = [&](const Table::Cell& cell) { return match.result ? cell : Table::Cell(); };
  return {event[id.division].name,
          id.round,
          match.table,
          event[match.seats[0]].name,
          name_of(event, match.at(Side::second)),
          if_reported(result.score.wins1),
          if_reported(result.score.wins2),
          if_reported(result.score.draws),
          name_of(event, match.winner()),
          if_reported(outcomes[result.outcome]),
          match.result ? sources[match.result->source] : "",
          systems[round_at(event, {id.division, id.round}).stage],
          match_kinds[match.kind]};
}

Table::Row setting_cells(const Event& event, MatchId id) {
  const Match& match = event[id];
  const auto position = &match - round_at(event, {id.division, id.round}).matches.data() + 1;
  return joined<Table::Cell>({pool_at(event, id), bracket_at(event, id), position,
                              status_of(event, match.seats[0]), status_of(event, match.at(Side::second))},
                             plan_cells(event[id.division].plan));
}

Table::Row entry_cells(const Event& event, const Player& player) {
  const Division& division = event[player.division];
  return joined<Table::Cell>({division.name, "", "", player.name, "", "", "", "", "", "", "", "", entry_kind,
                              pool_of(player), "", "", status_of(event, player.id), ""},
                             plan_cells(division.plan));
}

}  // namespace

Table matches_table(const Event& event, const std::vector<MatchId>& matches) {
  if (!event.is_head_to_head()) return seats_table(event, matches);
  Table table = Table::with_columns({"division", "round",   "table",      "player1",     "player2",
                                     "wins1",    "wins2",   "draws",      "winner",      "outcome",
                                     "source",   "stage",   "kind",       "pool",        "bracket",
                                     "position", "status1", "status2",    "system",      "planned_rounds",
                                     "cycles",   "cut",     "cut_system", "third_place", "consolation"});
  for (const MatchId id : matches) table.add(joined(result_cells(event, id), setting_cells(event, id)));
  return table;
}

Table event_table(const Event& event) {
  const std::vector<MatchId> matches = all_matches(event);
  Table table = matches_table(event, matches);
  if (!event.is_head_to_head()) return table;
  PerPlayer<bool> has_row(event);
  for (const MatchId id : matches) {
    for (const PlayerId player : event[id].seats)
      has_row[player] = has_row[player] || !event[player].pool || pool_at(event, id);
  }
  for (const Player& player : event.players) {
    if (player.has_come() && !has_row[player.id] && !event[player.division].rounds.empty())
      table.add(entry_cells(event, player));
  }
  return table;
}

}  // namespace steward::views
