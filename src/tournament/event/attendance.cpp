#include "tournament/event/attendance.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"

namespace steward::tournament {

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

Notices not_checked_in_notice(const Event& event, std::optional<DivisionId> division) {
  const auto names = mapped(awaited_in(event, division), [&](PlayerId player) { return event[player].name; });
  if (names.empty()) return {};
  return {fmt::format("Not checked in: {}.", join(names, ", "))};
}

}  // namespace steward::tournament
