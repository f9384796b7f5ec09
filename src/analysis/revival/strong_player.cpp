// The plan rests on averages, which fit some decks badly. So where it differs from the greedy move, both are
// played out to the end of the match, against the only deck that a player knows: one like their own.
#include <algorithm>

#include "analysis/revival/autoplay.hpp"
#include "base/lists.hpp"

namespace steward::analysis {

using namespace revival;

namespace {

// The player's own deck, with each card that the opponent has shown in the place of its nearest match.
Holding guess_at_opponent(const View& view) {
  const Terms& terms = view.terms();
  const Holding& own = view.holding();
  std::vector<CardId> unseen =
      joined(joined(own.at_hand(), own.discards()), view.board().cards_of(view.seat()));
  const std::vector<CardId> seen = joined(view.their_discards(), view.board().cards_of(view.opponent()));
  std::vector<CardId> foreign;
  for (const CardId card : seen) {
    const auto same = std::ranges::find(unseen, card);
    same == unseen.end() ? foreign.push_back(card) : void(unseen.erase(same));
  }
  for (const CardId card : foreign) {
    const auto alike =
        std::ranges::find(unseen, terms[card].type, [&](CardId one) { return terms[one].type; });
    if (alike != unseen.end()) unseen.erase(alike);
  }

  Holding guess(terms, {terms.format, joined(unseen, seen)});
  for (const CardId card : seen) guess.take(card);
  for (const CardId card : view.their_discards()) guess.discard(card);
  return guess;
}

// Half-points for the match, added up over every order in which the Locations may still come.
int played_out(Match match, Seat seat, const Moves& moves, Random& random) {
  const Moves reply = greedy_player(View(match, opposite(seat)), random);
  for (const Move move : moves) match.play(seat, move);
  for (const Move move : reply) match.play(opposite(seat), move);
  match.end_step();

  const auto begun = std::ssize(match.games()) + 1;
  Deal deal;
  for (const Seat each : seats)
    deal.locations[each] =
        joined(std::vector<CardId>(begun), locations_of(match.terms(), match.holding(each)));
  const auto next_order = [&](Seat each) {
    return std::next_permutation(deal.locations[each].begin() + begun, deal.locations[each].end());
  };
  int points = 0;
  do {
    const auto winner = play_out(match, {greedy_player, greedy_player}, deal).score().winner();
    points += !winner ? 1 : winner == seat ? 2 : 0;
  } while (next_order(Seat::first) || next_order(Seat::second));
  return points;
}

}  // namespace

Moves strong_player(const View& view, Random& random) {
  Moves planned = planning_player(view, random);
  if (view.step() == Step::retrieval || view.score().settled()) return planned;
  Moves greedy = greedy_player(view, random);
  if (planned == greedy) return planned;
  const Match pictured = view.supposing(guess_at_opponent(view));
  const bool holds =
      played_out(pictured, view.seat(), planned, random) >= played_out(pictured, view.seat(), greedy, random);
  return holds ? planned : greedy;
}

}  // namespace steward::analysis
