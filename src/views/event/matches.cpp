#include "views/event/matches.hpp"

#include <functional>

#include <fmt/core.h>

#include "base/prose.hpp"
#include "tournament/event/wording.hpp"
#include "views/json.hpp"

namespace steward::views {
namespace {

using namespace tournament;

Json table_result_json(const Event& event, const Match& match) {
  const TableResult& result = match.result->as_table();
  Json points;
  for (int seat = 0; seat < std::ssize(result.points); ++seat) points.push_back(result.points_at(seat));
  return {{"points", points},
          {"winners", winners_at(event, match)},
          {"ended", result.ended},
          {"spirit", result.spirit},
          {"world_left", result.world_left},
          {"outcome", outcomes[Outcome::played]},
          {"absent", array_of(result.empty_seats, [&](int seat) { return event[match.seats[seat]].name; })}};
}

Json match_result_json(const Event& event, const Match& match) {
  const MatchResult& result = match.result->as_match();
  return {{"score", Json::array({result.score.wins1, result.score.wins2, result.score.draws})},
          {"winner", name_of(event, match.winner())},
          {"outcome", outcomes[result.outcome]}};
}

Json result_json(const Event& event, const Match& match) {
  if (!match.result) return {};
  Json object = match.result->is_match() ? match_result_json(event, match) : table_result_json(event, match);
  object.update({{"source", sources[match.result->source]}, {"simulated", match.is_simulated()}});
  return object;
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
                                                                    : pool_of(event[event[id].seats[0]]);
}

std::optional<std::string_view> bracket_at(const Event& event, MatchId id) {
  return event.is_head_to_head() && stage_at(event, {id.division, id.round}).traits.eliminates
             ? std::optional(part_names[event[id].part])
             : std::nullopt;
}

std::string reason_text(const Event& event, const Match& match) {
  switch (match.reason) {
    case Reason::none:
    case Reason::pairing_aims: break;
    case Reason::by_hand: return "Paired by hand.";
    case Reason::late_entry: return "Late entry.";
    case Reason::awarded: return "Bye: awarded by the organiser.";
    case Reason::top_seed:
      return fmt::format("Bye: seed {}; the top seeds get the empty places.",
                         event[match.seats[0]].seed.value_or(1));
    case Reason::empty_branch: return "Bye: the other side of the bracket sent nobody.";
    case Reason::opponent_away: return "Bye: this round's opponent is away.";
    case Reason::odd_field: return "Bye: in an odd field, each player has one.";
    case Reason::nobody_free: return "Bye: nobody whom this player has yet to meet is free.";
    case Reason::repeated_company: return "Some have met before: no seating was found with fewer repeats.";
  }
  return match.explanation;
}

Json matches_json(const Event& event, const std::vector<MatchId>& matches) {
  return array_of(matches, [&](MatchId id) {
    const Match& match = event[id];
    Json object{{"division", event[id.division].name}, {"round", id.round}, {"table", match.table}};
    if (event.is_head_to_head())
      object.update(
          {{"player1", event[match.seats[0]].name}, {"player2", name_of(event, match.at(Side::second))}});
    object.update({{"stage", systems[round_at(event, {id.division, id.round}).stage]},
                   {"kind", match_kinds[match.kind]},
                   {"reason", or_null(reason_text(event, match))},
                   {"result", result_json(event, match)},
                   {"players", names_at(event, match)},
                   {"pool", pool_at(event, id)},
                   {"bracket", bracket_at(event, id)}});
    if (event[id.division].plan.has_teams())
      object.update({{"group1", event[match.seats[0]].group}, {"group2", event[match.seats[1]].group}});
    return object;
  });
}

}  // namespace steward::views
