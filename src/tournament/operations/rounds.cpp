#include "tournament/operations/rounds.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "tournament/event/attendance.hpp"
#include "tournament/event/lookup.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/teams.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/operations/settings.hpp"
#include "tournament/operations/table_numbers.hpp"
#include "tournament/schedule/find_match.hpp"
#include "tournament/schedule/next_step.hpp"
#include "tournament/schedule/schedule.hpp"

namespace steward::tournament {
namespace {

std::vector<DivisionId> divisions_to_pair(const Event& event, Notices& notices) {
  std::vector<DivisionId> ready = divisions_in(event, Phase::ready);
  for (const DivisionId playing : divisions_in(event, Phase::playing)) {
    try {
      require_reported(event, playing);
    } catch (const Error& open) {
      if (ready.empty()) throw;
      throw refused(open.cause().code, open.cause().message,
                    open.cause().fix + "; or go ahead with " + to_pair(event, ready.front()));
    }
  }
  const std::vector<DivisionId> short_of_players = divisions_in(event, Phase::too_few_players);
  if (ready.empty())
    return {short_of_players.empty() ? event.divisions.front().id : short_of_players.front()};
  for (const DivisionId division : short_of_players) {
    notices.push_back(event[division].name + " is not paired: it has fewer than 2 players.");
    append(notices, not_checked_in_notice(event, division));
  }
  return ready;
}

Message after_last_round(const Event& event, const Division& division) {
  const bool is_last =
      divisions_in(event, Phase::playing).empty() && divisions_in(event, Phase::ready).empty();
  Message fix = (is_last ? "end the event with " : "carry on with the other divisions: ") + next_step(event);
  if (is_eliminating(division) || division.rounds_paired() == limits::rounds) return fix;
  return fix + "; or play on after " + to_set_rounds(event, division.id, division.rounds_paired() + 1);
}

std::vector<DivisionId> divisions_to_redo(const Event& event) {
  require_paired(event, 1);
  std::vector<DivisionId> divisions = divisions_in(event, Phase::playing);
  if (!divisions.empty()) return divisions;
  for (const Division& division : event.divisions) {
    if (!division.rounds.empty()) divisions.push_back(division.id);
  }
  return {divisions.size() == 1 ? divisions.front() : division_or_only(event, std::nullopt)};
}

// Before round 1 is redrawn, reduces the number of pools, with the organiser's consent, if so many players
// have left that a pool would have only one.
Notices fit_pools(Event& event, DivisionId id, const Consent& consent) {
  Plan plan = event[id].plan;
  const auto players = static_cast<int>(event.active_in(id).size());
  if (players < 2 || plan.pools <= players / 2) return {};
  const std::string instead = players < 4 ? "one round robin" : counted(players / 2, "pool");
  consent.require(question(
      "too-few-players",
      fmt::format("{} pools need {} players, and there are {}", *plan.pools, 2 * *plan.pools, players),
      {go_on("draw " + instead + " instead")}));
  plan.pools = players < 4 ? std::nullopt : std::optional(players / 2);
  return joined<Message>({fmt::format("The plan is now {}.", instead)}, change_plan(event, id, plan));
}

void require_fixtures(const Event& event, const Division& division) {
  if (!division.plan.has_teams()) return;
  if (const auto fault = Teams(event, division.id).fault_in(division.rounds.back()))
    throw refused("bad-pairing", *fault,
                  "each team meets one other in a round, and those who rest need no row");
}

Notices draw_round(Event& event, DivisionId id, int attempt) {
  const Stage& stage = require_next_stage(event, id);
  Round round{event[id].rounds_paired() + 1, stage.traits.recorded_as, attempt};
  Notices notices = stage.draw(event, id, round);
  for (const Match& match : round.matches) {
    for (const PlayerId player : match.seats) {
      if (stage.traits.eliminates && event[player].arranged_for(round.number))
        notices.push_back(drop_arrangement(event[player], round.number,
                                           fmt::format("that round is in the {}", stage.traits.title)));
    }
  }
  event[id].rounds.push_back(std::move(round));
  return notices;
}

}  // namespace

const Stage& require_next_stage(const Event& event, DivisionId id) {
  event.require_running();
  require_reported(event, id);
  const Division& division = event[id];
  const std::string name = event.has_divisions() ? division.name : event.name;
  const Stage* stage = next_stage(event, id);
  if (stage == nullptr) {
    throw refused(
        "no-more-rounds",
        fmt::format("{} has played all of its {}", name, counted(division.rounds_paired(), "round")),
        after_last_round(event, division));
  }
  if (phase_of(event, id) == Phase::too_few_players) {
    throw refused("too-few-players",
                  fmt::format("{} has {}, and a round needs 2", name,
                              counted(std::ssize(event.active_in(id)), "active player")),
                  "add more with " + to_add_players(event, id));
  }
  if (const auto obstacle = obstacle_to_pairing(event, id)) {
    const auto make = obstacle->kind == Error::Kind::refused ? refused : bad_input;
    throw make(obstacle->code, obstacle->message, "carry on with " + obstacle->remedy, {});
  }
  return *stage;
}

Paired pair_divisions(Event& event, std::vector<DivisionId> divisions) {
  Paired paired{.divisions = std::move(divisions)};
  for (const DivisionId division : paired.divisions) {
    append(paired.notices, draw_round(event, division, 0));
  }
  seat(event, paired);
  return paired;
}

Paired pair_next(Event& event, std::optional<DivisionId> only) {
  Notices passed_over;
  Paired paired = pair_divisions(event, only ? std::vector{*only} : divisions_to_pair(event, passed_over));
  append(paired.notices, passed_over);
  return paired;
}

Paired pair_again(Event& event, std::optional<DivisionId> only, Results results, std::optional<int> round,
                  const Consent& consent) {
  if (round && !only) only = division_or_only(event, std::nullopt);
  Paired paired{.divisions = only ? std::vector{*only} : divisions_to_redo(event)};
  for (const DivisionId division : paired.divisions) {
    const int last = event[division].rounds_paired();
    if (round > last)
      throw refused("not-paired", round_name(event, division, *round) + " is not paired yet",
                    suggest("status") + " shows where it stands");
    const int attempt = last == 0 ? 0 : event[division].rounds[round.value_or(last) - 1].attempt + 1;
    append(paired.notices, take_back_round(event, division, results, round));
    if (event[division].rounds.empty()) append(paired.notices, fit_pools(event, division, consent));
    append(paired.notices, draw_round(event, division, attempt));
  }
  seat(event, paired);
  return paired;
}

Notices take_back_round(Event& event, DivisionId id, Results results, std::optional<int> round) {
  Division& division = event[id];
  if (division.rounds.empty()) throw nothing_paired(event);
  const int kept = round.value_or(division.rounds_paired()) - 1;
  std::vector<MatchId> matches;
  for (int later = kept; later < division.rounds_paired(); ++later) {
    for (const Match& match : division.rounds[later].matches) matches.push_back({id, later + 1, match.slot});
  }
  Notices notices = clear_results(event, matches, results);
  division.rounds.resize(kept);
  return notices;
}

Notices clear_results(Event& event, const std::vector<MatchId>& matches, Results results) {
  std::vector<std::string> lines;
  for (const MatchId id : matches) {
    if (!event[id].is_reported()) continue;
    lines.push_back(match_line(event, id));
    event[id].result.reset();
  }
  if (!lines.empty() && results == Results::keep) {
    throw refused(
        "would-discard",
        fmt::format("that would discard {}: {}", counted(std::ssize(lines), "result"), and_list(lines)),
        "add " + option("discard") + " if that is what you want");
  }
  return mapped(lines, [](const std::string& line) { return Message(fmt::format("Discarded {}.", line)); });
}

void seat(Event& event, Paired& paired) {
  const Result bye = MatchResult::bye(event.scoring().best_of);
  TableNumbers numbers(event);
  for (const DivisionId division : paired.divisions) {
    for (Match& match : event[division].rounds.back().matches) {
      if (match.is_bye()) match.result = bye;
    }
    require_fixtures(event, event[division]);
    append(paired.notices, numbers.assign(division));
    append(paired.notices, current_stage(event[division]).announcements(event, division));
    if (event[division].rounds_paired() > 1) continue;
    for (const Message& awaited : not_checked_in_notice(event, division))
      paired.notices.push_back(awaited + " If they come, " + suggest("player check-in", {blank("PLAYER")}) +
                               " lets them in.");
  }
}

}  // namespace steward::tournament
