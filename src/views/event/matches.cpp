#include "views/event/matches.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/past/past_event.hpp"
#include "tournament/stages/schedule.hpp"
#include "views/json.hpp"

namespace steward::views {
namespace {

using namespace tournament;

std::optional<std::string> name_of(const Event& event, std::optional<PlayerId> player) {
  return player ? std::optional(event[*player].name) : std::nullopt;
}

Json result_json(const Event& event, const Match& match) {
  if (!match.result) return {};
  const Score score = match.result->score;
  return Json{{"score", Json::array({score.wins1, score.wins2, score.draws})},
              {"winner", name_of(event, match.winner())},
              {"outcome", outcomes[match.result->outcome]},
              {"source", sources[match.result->source]},
              {"simulated", match.is_simulated()}};
}

std::optional<std::string> pool_at(const Event& event, MatchId id) {
  return stage_at(event, {id.division, id.round}).traits.eliminates ? std::nullopt
                                                                    : pool_of(event[event[id].player1]);
}

std::optional<std::string_view> bracket_at(const Event& event, MatchId id) {
  return stage_at(event, {id.division, id.round}).traits.eliminates
             ? std::optional(part_names[event[id].part])
             : std::nullopt;
}

bool needs_further_columns(const Event& event) {
  const auto needs_them = [&](const Division& division) {
    if (division.rounds.empty()) return false;
    const Plan& plan = division.plan;
    const System last = plan.cut ? plan.cut_system : plan.system;
    return plan.pools || plan.consolation || stage_for(last).traits.recorded_as != last ||
           !first_stage(division).gives_byes(event, division.id);
  };
  return std::ranges::any_of(event.divisions, needs_them) ||
         std::ranges::any_of(event.players, &Player::annulled);
}

Table::Row further_cells(const Event& event, MatchId id) {
  const Division& division = event[id.division];
  const Match& match = event[id];
  const auto status = [&](std::optional<PlayerId> player) -> Table::Cell {
    if (!player) return {};
    return presences[event[*player].annulled ? Presence::annulled
                     : event[*player].active ? Presence::playing
                                             : Presence::left];
  };
  const auto bracket = bracket_at(event, id);
  const bool is_cut = &stage_at(event, {id.division, id.round}) != &first_stage(division);
  return {pool_at(event, id),
          systems[is_cut ? division.plan.cut_system : division.plan.system],
          bracket && division.plan.third_place,
          bracket && division.plan.consolation,
          bracket,
          &match - division.rounds[id.round - 1].matches.data() + 1,
          status(match.player1),
          status(match.player2)};
}

}  // namespace

const Round& round_at(const Event& event, RoundId id) {
  return event[id.division].rounds.at(id.number - 1);
}

const Stage& stage_at(const Event& event, RoundId id) {
  return stage_of(event[id.division], round_at(event, id));
}

std::vector<MatchId> matches_in(const Event& event, const std::vector<RoundId>& rounds) {
  std::vector<MatchId> matches;
  for (const RoundId id : rounds) {
    for (const Match& match : round_at(event, id).matches)
      matches.push_back({id.division, id.number, match.slot});
  }
  return matches;
}

std::vector<MatchId> all_matches(const Event& event) {
  std::vector<RoundId> rounds;
  for (const Division& division : event.divisions) {
    for (const Round& round : division.rounds) rounds.push_back({division.id, round.number});
  }
  return matches_in(event, rounds);
}

std::string round_title(const Event& event, RoundId id) {
  return capitalised(round_name(event, id.division, id.number)) +
         stage_at(event, id).round_caption(event, id.division, round_at(event, id));
}

std::optional<std::string> pool_of(const Player& player) {
  return player.pool ? std::optional(pool_name(*player.pool)) : std::nullopt;
}

Json matches_json(const Event& event, const std::vector<MatchId>& matches) {
  return array_of(matches, [&](MatchId id) {
    const Match& match = event[id];
    return Json{{"division", event[id.division].name},
                {"round", id.round},
                {"table", match.table},
                {"player1", event[match.player1].name},
                {"player2", name_of(event, match.player2)},
                {"stage", systems[round_at(event, {id.division, id.round}).stage]},
                {"kind", match_kinds[match.kind]},
                {"reason", or_null(match.reason)},
                {"result", result_json(event, match)},
                {"players", array_of(match.seats(), [&](PlayerId player) { return event[player].name; })},
                {"pool", pool_at(event, id)},
                {"bracket", bracket_at(event, id)}};
  });
}

Table matches_table(const Event& event, const std::vector<MatchId>& matches) {
  const bool has_further = needs_further_columns(event);
  std::vector<std::string> columns{"division", "round",  "table",   "player1", "player2", "wins1", "wins2",
                                   "draws",    "winner", "outcome", "source",  "stage",   "kind"};
  if (has_further)
    append(columns,
           {"pool", "system", "third_place", "consolation", "bracket", "position", "status1", "status2"});
  Table table = Table::with_columns(columns);
  for (const MatchId id : matches) {
    const Match& match = event[id];
    const Result result = match.result.value_or(Result{});
    const auto if_reported = [&](const Table::Cell& cell) { return match.result ? cell : Table::Cell(); };
    Table::Row row{event[id.division].name,
                   id.round,
                   match.table,
                   event[match.player1].name,
                   name_of(event, match.player2),
                   if_reported(result.score.wins1),
                   if_reported(result.score.wins2),
                   if_reported(result.score.draws),
                   name_of(event, match.winner()),
                   if_reported(outcomes[result.outcome]),
                   if_reported(sources[result.source]),
                   systems[round_at(event, {id.division, id.round}).stage],
                   match_kinds[match.kind]};
    if (has_further) append(row, further_cells(event, id));
    table.add(std::move(row));
  }
  return table;
}

}  // namespace steward::views
