#include "tournament/stages/schedule.hpp"

#include <algorithm>
#include <bit>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "rules/events.hpp"
#include "tournament/event/penalties.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/stages/bracket/bracket.hpp"
#include "tournament/stages/next_step.hpp"
#include "tournament/stages/round_robin/round_robin.hpp"

namespace steward::tournament {
namespace {

int opening_field(const Event& event, const Division& division) {
  if (division.rounds.empty()) return static_cast<int>(event.active_in(division.id).size());
  int field = 0;
  for (const Match& match : division.rounds.front().matches) field += match.player2 ? 2 : 1;
  for (const Player& player : event.players) {
    if (player.division == division.id && player.arranged_for(1) == Arrangement::sits_out) ++field;
  }
  return field;
}

}  // namespace

int round_robin_rounds(int players) {
  return players < 2 ? 0 : players - 1 + players % 2;
}

int default_swiss_rounds(int players) {
  const int to_leave_one_unbeaten = std::countr_zero(std::bit_ceil(static_cast<unsigned>(players)));
  return std::min(std::max(to_leave_one_unbeaten, events::fewest_swiss_rounds), round_robin_rounds(players));
}

int planned_rounds(const Event& event, DivisionId id) {
  const Division& division = event[id];
  if (division.plan.system == System::knockout) return 0;
  if (division.in_knockout())
    return static_cast<int>(division.rounds.size() - knockout_rounds(division).size());
  if (division.plan.rounds) return *division.plan.rounds;
  const int needed = division.plan.system == System::swiss
                         ? default_swiss_rounds(opening_field(event, division))
                         : round_robin_length(event, id);
  return std::max(needed, division.rounds_paired());
}

std::optional<System> next_stage(const Event& event, DivisionId id) {
  const Division& division = event[id];
  if (division.rounds.empty()) return division.plan.system;
  if (division.in_knockout()) {
    const bool more = rounds_to_final(division, division.rounds.back()) > 0 &&
                      (division.rounds.back().is_open() || !advance(event, id).empty());
    return more ? std::optional(System::knockout) : std::nullopt;
  }
  if (division.rounds_paired() < planned_rounds(event, id)) return division.plan.system;
  return division.plan.cut ? std::optional(System::knockout) : std::nullopt;
}

Phase phase_of(const Event& event, DivisionId id) {
  if (!open_matches(event, id).empty()) return Phase::playing;
  if (!next_stage(event, id)) return Phase::complete;
  return event[id].in_knockout() || event.active_in(id).size() >= 2 ? Phase::ready : Phase::too_few_players;
}

std::vector<DivisionId> divisions_in(const Event& event, Phase phase) {
  std::vector<DivisionId> found;
  for (const Division& division : event.divisions) {
    if (phase_of(event, division.id) == phase) found.push_back(division.id);
  }
  return found;
}

std::vector<MatchId> open_matches(const Event& event, DivisionId division) {
  // No round is paired while one is open, so only the last can be.
  if (event[division].rounds.empty()) return {};
  const Round& round = event[division].rounds.back();
  std::vector<const Match*> open;
  for (const Match& match : round.matches) {
    if (match.is_open()) open.push_back(&match);
  }
  std::ranges::sort(open, {}, &Match::table);
  return mapped(open, [&](const Match* match) { return MatchId{division, round.number, match->slot}; });
}

std::vector<MatchId> open_matches(const Event& event) {
  std::vector<MatchId> open;
  for (const Division& division : event.divisions) append(open, open_matches(event, division.id));
  return open;
}

Notices unplayed_matches(const Event& event, DivisionId id) {
  constexpr std::size_t most = 5000;
  const Division& division = event[id];
  if (division.plan.system != System::round_robin || division.plan.rounds || next_stage(event, id)) return {};
  std::vector<std::string> pairs;
  for (const auto& [a, b] : yet_to_meet(event, id, most))
    pairs.push_back(match_line(event, Match::between(a, b)));
  if (pairs.empty()) return {};
  return {fmt::format("Absences or late changes left these unplayed: {}.", and_list(pairs))};
}

void require_reported(const Event& event, DivisionId division) {
  const std::vector<MatchId> open = open_matches(event, division);
  if (open.empty()) return;
  const auto tables = mapped(open, [&](MatchId id) { return *event[id].table; });
  throw refused(
      "open-tables",
      fmt::format("{} has no result yet at {}{}", round_name(event, division, open.front().round),
                  tables_line(tables),
                  open.size() == 1 ? fmt::format(" ({})", match_line(event, event[open.front()])) : ""),
      fmt::format("report {} first, as in ", open.size() == 1 ? "it" : "them") +
          (has_penalty(event, open.front()) ? to_report(event, open.front())
                                            : to_report(event, open.front(), "2-1")));
}

}  // namespace steward::tournament
