#include "tournament/operations/check_in.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "tournament/event/attendance.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/operations/roster.hpp"

namespace steward::tournament {
namespace {

void require_unpaired(const Event& event, const std::vector<PlayerId>& players) {
  event.require_running();
  const PerPlayer<bool> seated = ever_seated(event);
  for (const PlayerId player : players) {
    if (!seated[player]) continue;
    throw refused("too-late", event[player].name + " has already been paired",
                  "stop pairing them with " + suggest("player drop", {operand_for(event, player)}) +
                      ", or go back to before the pairing with " + suggest("undo"));
  }
}

// Marks everyone as awaited, except in divisions that began without a check-in, where everyone is present.
void start_taking_attendance(Event& event) {
  for (Player& player : event.players) {
    if (player.attendance != Attendance::not_taken) continue;
    player.attendance = event[player.division].rounds.empty() ? Attendance::awaited : Attendance::present;
  }
}

void stop_if_nobody_is_present(Event& event) {
  if (std::ranges::count(event.players, Attendance::present, &Player::attendance) > 0) return;
  for (Player& player : event.players) {
    if (player.attendance == Attendance::awaited) player.attendance = Attendance::not_taken;
  }
}

}  // namespace

Notices check_in(Event& event, const std::vector<PlayerId>& players) {
  event.require_running();
  start_taking_attendance(event);
  Notices notices;
  std::vector<PlayerId> arrivals;
  for (const PlayerId id : players) {
    Player& player = event[id];
    if (std::exchange(player.attendance, Attendance::present) == Attendance::present) {
      append(notices, reinstate(event, id));
    } else {
      require_not_disqualified(event, player.id);
      player.active = true;
      arrivals.push_back(id);
    }
  }
  return joined(notices, admit(event, arrivals));
}

void cancel_check_in(Event& event, const std::vector<PlayerId>& players) {
  require_unpaired(event, players);
  for (const PlayerId id : players) {
    if (event[id].attendance != Attendance::present) continue;
    event[id].attendance = Attendance::awaited;
    event[id].pool.reset();
  }
  stop_if_nobody_is_present(event);
}

void remove_players(Event& event, const std::vector<PlayerId>& players) {
  require_unpaired(event, players);
  for (const PlayerId id : players) event[id] = removed_player(id, event[id].division);
  std::erase_if(event.penalties, [&](const Penalty& penalty) { return event[penalty.player].is_removed(); });
  stop_if_nobody_is_present(event);
}

}  // namespace steward::tournament
