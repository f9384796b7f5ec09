#include "tournament/schedule/schedule.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"

namespace steward::tournament {
namespace {

Length length_of(const Event& event, const Division& division, const Stage& stage) {
  const auto paired = static_cast<int>(rounds_of(division, stage).size());
  if (paired == 0) return stage.length_before_start(event, division.id);
  return &stage == &current_stage(division) ? stage.length(event, division.id) : Length{paired, paired};
}

}  // namespace

int round_robin_rounds(int players) {
  return players < 2 ? 0 : players - 1 + players % 2;
}

int planned_rounds(const Event& event, DivisionId id) {
  const Stage& first = first_stage(event[id]);
  return first.traits.eliminates ? 0 : length_of(event, event[id], first).most;
}

Length total_length(const Event& event, DivisionId id) {
  Length total;
  for (const Stage* stage : stages_of(event[id].plan)) total = total + length_of(event, event[id], *stage);
  return total;
}

Length total_length(const Plan& plan, const HouseRules& rules, int players) {
  Length total;
  for (const Stage* stage : stages_of(plan)) total = total + stage->length_for(plan, rules, players);
  return total;
}

const Stage* next_stage(const Event& event, DivisionId id) {
  const Division& division = event[id];
  const Stage& current = current_stage(division);
  if (division.rounds.empty() || current.has_next_round(event, id)) return &current;
  const std::vector<const Stage*> stages = stages_of(division.plan);
  const auto after = std::ranges::find(stages, &current) + 1;
  return after == stages.end() ? nullptr : *after;
}

std::optional<Obstacle> obstacle_to_pairing(const Event& event, DivisionId id) {
  const Division& division = event[id];
  const Stage& stage = *next_stage(event, id);
  const int round = division.rounds_paired() + 1;
  const int last = stage.traits.eliminates && round > 1 && !is_eliminating(division)
                       ? total_length(event, id).most
                       : std::max(planned_rounds(event, id), round);
  if (last > limits::rounds) {
    const Suggestion set = suggest("event set").in_division(name_if_needed(event, id));
    return Obstacle{Error::Kind::bad_input, "limit",
                    fmt::format("{} would need {} rounds, and the limit is {}",
                                event.has_divisions() ? division.name : event.name, last, limits::rounds),
                    stage.traits.eliminates ? set.with("cut", 0) : to_set_rounds(event, id, limits::rounds)};
  }
  const std::vector<PlayerId> active = event.active_in(id);
  const auto sits_out = [&](PlayerId player) {
    return event[player].arranged_for(round) == Arrangement::sits_out;
  };
  if (!stage.traits.eliminates && std::ranges::all_of(active, sits_out)) {
    return Obstacle{Error::Kind::refused, "too-few-players",
                    "nobody is left to play " + round_name(event, id, round),
                    suggest("player sit-out", {operand_for(event, active.front())}).with("cancel")};
  }
  return stage.obstacle(event, id);
}

Phase phase_of(const Event& event, DivisionId id) {
  if (event.is_log()) return Phase::complete;
  if (!event[id].rounds.empty() && event[id].rounds.back().is_open()) return Phase::playing;
  if (next_stage(event, id) == nullptr) return Phase::complete;
  return is_eliminating(event[id]) || event.active_in(id).size() >= 2 ? Phase::ready : Phase::too_few_players;
}

std::vector<DivisionId> divisions_in(const Event& event, Phase phase) {
  std::vector<DivisionId> found;
  for (const Division& division : event.divisions) {
    if (phase_of(event, division.id) == phase) found.push_back(division.id);
  }
  return found;
}

bool all_divisions_complete(const Event& event) {
  return divisions_in(event, Phase::complete).size() == event.divisions.size();
}

std::vector<MatchId> open_matches(const Event& event, DivisionId division) {
  // No round is paired while one is open, so only the last can be.
  if (event[division].rounds.empty() || event.is_log()) return {};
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

Notices closing_remarks(const Event& event, DivisionId id) {
  return next_stage(event, id) != nullptr ? Notices() : first_stage(event[id]).closing_remarks(event, id);
}

void require_reported(const Event& event, DivisionId division) {
  const std::vector<MatchId> open = open_matches(event, division);
  if (open.empty()) return;
  const auto tables = mapped(open, [&](MatchId id) { return *event[id].table; });
  const int awarded = event.scoring().best_of.awarded();
  throw refused(
      "open-tables",
      fmt::format("{} has no result yet at {}{}", round_name(event, division, open.front().round),
                  tables_line(tables),
                  open.size() == 1 ? fmt::format(" ({})", match_line(event, event[open.front()])) : ""),
      fmt::format("report {} first, as in ", open.size() == 1 ? "it" : "them") +
          (has_penalty(event, open.front())
               ? to_report(event, open.front())
               : to_report(event, open.front(), to_string(Score{awarded, awarded - 1}))));
}

std::string range_line(Length length) {
  if (length.least == length.most) return std::to_string(length.most);
  return fmt::format("{} {} {}", length.least, length.most == length.least + 1 ? "or" : "to", length.most);
}

std::string length_line(Length length) {
  return range_line(length) + (length.most == 1 ? " round" : " rounds");
}

}  // namespace steward::tournament
