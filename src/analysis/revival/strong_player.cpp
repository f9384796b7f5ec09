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
  // By the retrieval, what the board shows has been discarded or put back.
  const auto on_mat = [&](Seat seat) {
    return view.step() == Step::retrieval ? std::vector<CardId>() : view.board().cards_of(seat);
  };
  std::vector<CardId> unseen = joined(joined(own.at_hand(), own.discards()), on_mat(view.seat()));
  const std::vector<CardId> seen = joined(view.their_discards(), on_mat(view.opponent()));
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

// A Location that was retrieved is at hand again, but is not dealt again.
std::vector<CardId> locations_to_come(const Match& match, Seat seat) {
  std::vector<CardId> locations = locations_of(match.terms(), match.holding(seat));
  for (const PlayedGame& game : match.games())
    std::erase(locations, game.board.mats[opposite(seat)].location);
  return locations;
}

// Half-points for the match, added up over every order in which the Locations may still come.
int played_out(Match match, Seat seat, const Moves& moves, Random& random) {
  const auto begun = std::ssize(match.games()) + 1;
  Deal deal;
  for (const Seat each : seats)
    deal.locations[each] = joined(std::vector<CardId>(begun), locations_to_come(match, each));

  const Moves reply = greedy_player(View(match, opposite(seat)), random);
  for (const Move move : moves) match.play(seat, move);
  for (const Move move : reply) match.play(opposite(seat), move);
  match.end_step();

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
  if (view.score().settled()) return planned;
  Moves greedy = greedy_player(view, random);
  if (planned == greedy) return planned;
  const Match pictured = view.supposing(guess_at_opponent(view));
  const bool holds =
      played_out(pictured, view.seat(), planned, random) >= played_out(pictured, view.seat(), greedy, random);
  return holds ? planned : greedy;
}

}  // namespace steward::analysis
