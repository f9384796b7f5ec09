#include "views/event/matches.hpp"

#include <fmt/format.h>

#include "base/prose.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/stages/bracket/bracket.hpp"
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

}  // namespace

const Round& round_at(const Event& event, RoundId id) {
  return event[id.division].rounds.at(id.number - 1);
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
  const Round& round = round_at(event, id);
  const std::string name = capitalised(round_name(event, id.division, id.number));
  if (round.stage != System::knockout)
    return fmt::format("{} of {}", name, planned_rounds(event, id.division));
  return fmt::format("{}, {}", name, knockout_title(rounds_to_final(event[id.division], round)));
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
                {"result", result_json(event, match)}};
  });
}

Table matches_table(const Event& event, const std::vector<MatchId>& matches) {
  Table table = Table::with_columns({"division", "round", "table", "player1", "player2", "wins1", "wins2",
                                     "draws", "winner", "outcome", "source", "stage", "kind"});
  for (const MatchId id : matches) {
    const Match& match = event[id];
    const Result result = match.result.value_or(Result{});
    const auto if_reported = [&](const Table::Cell& cell) { return match.result ? cell : Table::Cell(); };
    table.add({event[id.division].name, id.round, match.table, event[match.player1].name,
               name_of(event, match.player2), if_reported(result.score.wins1),
               if_reported(result.score.wins2), if_reported(result.score.draws),
               name_of(event, match.winner()), if_reported(outcomes[result.outcome]),
               if_reported(sources[result.source]), systems[round_at(event, {id.division, id.round}).stage],
               match_kinds[match.kind]});
  }
  return table;
}

}  // namespace steward::views
