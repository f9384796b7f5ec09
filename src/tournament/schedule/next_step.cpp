#include "tournament/schedule/next_step.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/prose.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/schedule/schedule.hpp"

namespace steward::tournament {
namespace {

// Returns the command to run first, if pairing a division that is ready would be refused.
std::optional<Suggestion> before_pairing(const Event& event, DivisionId id) {
  const auto obstacle = obstacle_to_pairing(event, id);
  return obstacle ? std::optional(obstacle->remedy) : std::nullopt;
}

}  // namespace

Suggestion to_pair(const Event& event, DivisionId division) {
  return before_pairing(event, division)
      .value_or(suggest("pair").in_division(name_if_needed(event, division)));
}

Suggestion next_step(const Event& event) {
  if (event.is_log()) return suggest(std::string(event.game_traits().command) + " results");
  if (event.finished) return suggest("standings");
  if (const auto open = open_matches(event); !open.empty()) return to_report(event, open.front());
  const std::vector<DivisionId> ready = divisions_in(event, Phase::ready);
  for (const DivisionId division : ready) {
    if (const auto first = before_pairing(event, division)) return *first;
  }
  if (!ready.empty()) return suggest("pair");
  return event.rounds_paired() > 0 ? suggest("event finish") : to_add_players(event);
}

}  // namespace steward::tournament
