#include "views/event/matches.hpp"

#include <functional>

#include "base/prose.hpp"
#include "tournament/event/wording.hpp"
#include "views/json.hpp"

namespace steward::views {
namespace {

using namespace tournament;

Json table_result_json(const Event& event, const Match& match) {
  const std::vector<events::SeatResult>& seats = match.result->seats;
  const std::vector<std::string> names = names_at(event, match);
  std::vector<std::string> winners;
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    if (seats[seat].won) winners.push_back(names[seat]);
  }
  return Json{
      {"points", seats.front().points ? array_of(seats, std::mem_fn(&events::SeatResult::points)) : Json()},
      {"winners", winners},

      {"ended", seats.front().ended},
      {"spirit", seats.front().spirit},
      {"world_left", seats.front().world_left},
      {"outcome", outcomes[match.result->outcome]},
      {"source", sources[match.result->source]},
      {"simulated", false}};
}

Json result_json(const Event& event, const Match& match) {
  if (!match.result) return {};
  if (event.has_tables()) return table_result_json(event, match);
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

std::optional<std::string> name_of(const Event& event, std::optional<PlayerId> player) {
  return player ? std::optional(event[*player].name) : std::nullopt;
}

std::optional<std::string> pool_at(const Event& event, MatchId id) {
  return stage_at(event, {id.division, id.round}).traits.eliminates ? std::nullopt
                                                                    : pool_of(event[event[id].player1]);
}

std::optional<std::string_view> bracket_at(const Event& event, MatchId id) {
  return !event.has_tables() && stage_at(event, {id.division, id.round}).traits.eliminates
             ? std::optional(part_names[event[id].part])
             : std::nullopt;
}

Json matches_json(const Event& event, const std::vector<MatchId>& matches) {
  return array_of(matches, [&](MatchId id) {
    const Match& match = event[id];
    Json object{{"division", event[id.division].name}, {"round", id.round}, {"table", match.table}};
    if (!event.has_tables())
      object.update({{"player1", event[match.player1].name}, {"player2", name_of(event, match.player2)}});
    object.update({{"stage", systems[round_at(event, {id.division, id.round}).stage]},
                   {"kind", match_kinds[match.kind]},
                   {"reason", or_null(match.reason)},
                   {"result", result_json(event, match)},
                   {"players", names_at(event, match)},
                   {"pool", pool_at(event, id)},
                   {"bracket", bracket_at(event, id)}});
    return object;
  });
}

}  // namespace steward::views
