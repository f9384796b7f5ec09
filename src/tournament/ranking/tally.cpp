#include "tournament/ranking/tally.hpp"

#include <algorithm>

#include "rules/events.hpp"

namespace steward::tournament {
namespace {

void add(Tally& tally, const Match& match, Side side) {
  if (const auto opponent = match.at(other(side))) {
    tally.meetings.push_back(
        {*opponent, match.result ? std::optional(match_points(*match.result, side)) : std::nullopt});
  } else {
    ++tally.byes;
  }
  if (!match.result) return;
  const Result& result = *match.result;
  ++(result.is_draw() ? tally.draws : result.winner() == side ? tally.wins : tally.losses);
  const Score score = result.score_for(side);
  tally.game_points += events::win_points * score.wins1 + events::draw_points * score.draws;
  tally.games += score.wins1 + score.wins2 + score.draws;
}

}  // namespace

int match_points(const Result& result, Side side) {
  if (result.is_draw()) return events::draw_points;
  return result.winner() == side ? events::win_points : 0;
}

bool Tally::has_met(PlayerId other) const {
  return std::ranges::find(meetings, other, &Meeting::opponent) != meetings.end();
}

PerPlayer<Tally> tally(const Event& event, DivisionId id, int last_round) {
  const Division& division = event[id];
  PerPlayer<Tally> tallies(event);
  for (const Round& round : division.rounds) {
    if (round.number > last_round || round.stage != division.rounds.front().stage) break;
    for (const Match& match : round.matches) {
      add(tallies[match.player1], match, Side::first);
      if (match.player2) add(tallies[*match.player2], match, Side::second);
    }
  }
  return tallies;
}

}  // namespace steward::tournament
