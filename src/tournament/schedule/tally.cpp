#include "tournament/schedule/tally.hpp"

#include <algorithm>

#include "tournament/schedule/stage.hpp"

namespace steward::tournament {
namespace {

Score games_of(const Match& match, Side side, events::BestOf best_of) {
  if (!match.player2) return {best_of.awarded(), 0};
  if (match.result->outcome == Outcome::both_absent) return {0, best_of.awarded()};
  return match.result->score_for(side);
}

void add(Tally& tally, const Match& match, Side side, const events::Scoring& scoring) {
  const auto verdict = match.result ? std::optional(match.result->verdict_for(side)) : std::nullopt;
  if (const auto opponent = match.at(other(side))) {
    tally.meetings.push_back({*opponent, verdict});
  } else {
    ++tally.byes;
  }
  if (!verdict) return;
  ++(verdict == Verdict::won ? tally.wins : verdict == Verdict::drawn ? tally.draws : tally.losses);
  tally.match_points += points_for(*verdict, scoring.points);
  const Score games = games_of(match, side, scoring.best_of);
  tally.games = {tally.games.wins1 + games.wins1, tally.games.wins2 + games.wins2,
                 tally.games.draws + games.draws};
}

void add_table(PerPlayer<Tally>& tallies, const Match& match, const events::Scoring& scoring) {
  if (!match.result) return;
  const Seats seats = match.seats();
  int points_of_all = 0;
  for (const events::SeatResult& one : match.result->seats) points_of_all += one.points.value_or(0);
  for (int seat = 0; seat < seats.size(); ++seat) {
    Tally& tally = tallies[seats[seat]];
    const events::SeatResult& own = match.result->seats[seat];
    ++(own.won ? tally.wins : tally.losses);
    tally.match_points += points_for(own.won ? Verdict::won : Verdict::lost, scoring.points);
    tally.table_games.push_back({own, seats.size(), points_of_all});
  }
}

void add_division(PerPlayer<Tally>& tallies, const Event& event, DivisionId id, int last_round) {
  const Stage& stage = first_stage(event[id]);
  const bool byes_count = stage.gives_byes(event, id);
  const bool has_tables = event.has_tables();
  const bool any_annulled =
      std::ranges::any_of(event[id].members, [&](PlayerId player) { return event[player].annulled; });
  const events::Scoring scoring(event.rules);
  for (const Round& round : rounds_of(event[id], stage)) {
    if (round.number > last_round) break;
    for (const Match& match : round.matches) {
      if ((any_annulled && event.is_annulled(match)) || (match.kind == MatchKind::bye && !byes_count))
        continue;
      if (has_tables) {
        add_table(tallies, match, scoring);
        continue;
      }
      add(tallies[match.player1], match, Side::first, scoring);
      if (match.player2) add(tallies[*match.player2], match, Side::second, scoring);
    }
  }
}

}  // namespace

int points_for(Verdict verdict, const events::Points& points) {
  return verdict == Verdict::won ? points.win : verdict == Verdict::drawn ? points.draw : points.loss;
}

int Tally::times_met(PlayerId other) const {
  return static_cast<int>(std::ranges::count(meetings, other, &Meeting::opponent));
}

PerPlayer<Tally> tally(const Event& event, DivisionId division, int last_round) {
  PerPlayer<Tally> tallies(event);
  add_division(tallies, event, division, last_round);
  return tallies;
}

PerPlayer<Tally> tally_of_all(const Event& event, int last_round) {
  PerPlayer<Tally> tallies(event);
  for (const Division& division : event.divisions) add_division(tallies, event, division.id, last_round);
  return tallies;
}

}  // namespace steward::tournament
