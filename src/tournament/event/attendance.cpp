#include "tournament/event/attendance.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "tournament/event/roster.hpp"
#include "tournament/stages/next_step.hpp"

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

// Where play has begun without a check-in, everyone was there.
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

bool takes_attendance(const Event& event) {
  const auto first = std::ranges::find_if_not(event.players, &Player::is_removed);
  return first != event.players.end() && first->attendance != Attendance::not_taken;
}

std::vector<PlayerId> awaited_in(const Event& event, std::optional<DivisionId> division) {
  if (!takes_attendance(event)) return {};
  std::vector<PlayerId> awaited = division ? event[*division].members : event.entered();
  std::erase_if(awaited, [&](PlayerId player) { return !event[player].is_awaited(); });
  return awaited;
}

Notices naming_the_awaited(const Event& event, std::optional<DivisionId> division) {
  const auto names = mapped(awaited_in(event, division), [&](PlayerId player) { return event[player].name; });
  if (names.empty()) return {};
  return {fmt::format("Not checked in: {}.", join(names, ", "))};
}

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
  for (const PlayerId id : players)
    event[id] = {
        .id = id, .division = event[id].division, .active = false, .attendance = Attendance::removed};
  std::erase_if(event.penalties, [&](const Penalty& penalty) { return event[penalty.player].is_removed(); });
  stop_if_nobody_is_present(event);
}

}  // namespace steward::tournament
