#include "views/event/seat_rows.hpp"

#include "tournament/past/past_event.hpp"
#include "tournament/schedule/schedule.hpp"

namespace steward::views {

Table seats_table(const tournament::Event& event, const std::vector<tournament::MatchId>& matches) {
  using namespace tournament;
  Table table =
      Table::with_columns({"division", "round", "table", "seat", "player", "points", "won", "ended", "spirit",
                           "world_left", "game", "stage", "status", "planned_rounds", "table_size", "cut"});
  for (const MatchId id : matches) {
    const Match& match = event[id];
    const Plan& plan = event[id.division].plan;
    const int rounds = planned_rounds(event, id.division);
    static constexpr events::SeatResult no_result;
    const Seats seats = match.seats();
    for (int seat = 0; seat < seats.size(); ++seat) {
      const Player& player = event[seats[seat]];
      const events::SeatResult& result = match.result ? match.result->seats[seat] : no_result;
      table.add({event[id.division].name, id.round, match.table, seat + 1, player.name, result.points,
                 match.result ? Table::Cell(result.won) : Table::Cell(), result.ended, result.spirit,
                 result.world_left, events::event_games[plan.game],
                 systems[round_at(event, {id.division, id.round}).stage],
                 presences[player.active ? Presence::playing : Presence::left], rounds,
                 plan.seats_at_a_table(), plan.cut});
    }
  }
  return table;
}

}  // namespace steward::views
