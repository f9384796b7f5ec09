#include "tournament/schedule/tally.hpp"

#include <algorithm>

#include "tournament/schedule/stage.hpp"

namespace steward::tournament {
namespace {

Score games_of(const Match& match, Side side, events::BestOf best_of) {
  const MatchResult& result = match.result->as_match();
  if (match.is_bye()) return {best_of.awarded(), 0};
  return result.outcome == Outcome::both_absent ? Score{0, best_of.awarded()} : result.score_for(side);
}

bool is_absent(const Result& result, int seat) {
  if (!result.is_match()) return result.is_empty_at(seat);
  const Outcome outcome = result.as_match().outcome;
  return result.verdict_at(seat) == Verdict::lost &&
         (outcome == Outcome::forfeit || outcome == Outcome::both_absent);
}

void add_seat(Tally& tally, const Match& match, int seat, const events::Scoring& scoring,
              bool is_head_to_head) {
  const auto verdict = match.result ? std::optional(match.result->verdict_at(seat)) : std::nullopt;
  if (match.is_bye()) {
    ++tally.byes;
  } else if (is_head_to_head) {
    tally.meetings.push_back({match.seats[1 - seat], verdict});
  }
  if (!verdict) return;
  if (!match.is_bye()) ++(is_absent(*match.result, seat) ? tally.absences : tally.attendances);
  if (match.result->is_empty_at(seat)) return;
  ++(verdict == Verdict::won ? tally.wins : verdict == Verdict::drawn ? tally.draws : tally.losses);
  tally.match_points += points_for(*verdict, scoring.points);
  if (!is_head_to_head) {
    const TableResult& result = match.result->as_table();
    return tally.table_games.push_back(
        {result, seat, match.seats.size() - static_cast<int>(result.empty_seats.size())});
  }
  const Score games = games_of(match, Side{seat}, scoring.best_of);
  tally.games = {tally.games.wins1 + games.wins1, tally.games.wins2 + games.wins2,
                 tally.games.draws + games.draws};
}

// Counts a win of TIMELINE that was recorded without a number as having placed all the cards.
void count_wins_as_all(PerPlayer<Tally>& tallies, const Event& event, DivisionId id) {
  const int all = cards_in_a_win(event);
  for (const PlayerId player : event[id].members) {
    for (TableGame& game : tallies[player].table_games) {
      if (game.result.points.empty()) game.result.points = {all};
    }
  }
}

void add_division(PerPlayer<Tally>& tallies, const Event& event, DivisionId id, int last_round) {
  const Stage& stage = first_stage(event[id]);
  const bool byes_count = stage.gives_byes(event, id);
  const bool is_head_to_head = event.is_head_to_head();
  const bool any_annulled =
      std::ranges::any_of(event[id].members, [&](PlayerId player) { return event[player].annulled; });
  const events::Scoring scoring(event.rules);
  if (is_head_to_head && !event.is_log()) {
    for (const PlayerId player : event[id].members) tallies[player].meetings.reserve(event[id].rounds.size());
  }
  for (const Round& round : rounds_of(event[id], stage)) {
    if (round.number > last_round) break;
    for (const Match& match : round.matches) {
      if ((any_annulled && event.is_annulled(match)) || (match.kind == MatchKind::bye && !byes_count))
        continue;
      for (int seat = 0; seat < match.seats.size(); ++seat)
        add_seat(tallies[match.seats[seat]], match, seat, scoring, is_head_to_head);
    }
  }
  if (event.game_traits().shape == events::ResultShape::cards_placed) count_wins_as_all(tallies, event, id);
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

int cards_in_a_win(const Event& event) {
  int cards = 1;
  for (const MatchId id : all_matches(event)) {
    cards = std::max(cards, event[id.division].rounds[id.round - 1].cards.value_or(0));
    if (const auto& result = event[id].result)
      cards =
          std::max(cards, result->points_at(0).value_or(0) + (result->verdict_at(0) == Verdict::won ? 0 : 1));
  }
  return cards;
}

}  // namespace steward::tournament
