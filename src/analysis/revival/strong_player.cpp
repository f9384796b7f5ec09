// The planning player relies on averages, which fit some decks badly. So when its move differs from the
// greedy move, the strong player plays both out to the end of the match. It assumes that the opponent's deck
// is like its own, which is the only deck that it knows.
#include <algorithm>

#include "analysis/revival/autoplay.hpp"
#include "base/lists.hpp"

namespace steward::analysis {

using namespace revival;

namespace {

// Guesses the opponent's cards. It starts from the player's own deck, and each card that the opponent has
// shown replaces the same card, or else one of the same type.
Holding guess_at_opponent(const View& view) {
  const Terms& terms = view.terms();
  const Holding& own = view.holding();
  // By the retrieval step, the cards on the board have already been discarded or put back.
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

// Returns the Locations that this seat has yet to hand over. One that was handed over in an earlier game may
// be at hand again, as in Basic, but cannot be used twice.
std::vector<CardId> locations_to_come(const Match& match, Seat seat) {
  std::vector<CardId> locations = locations_of(match.terms(), match.holding(seat));
  for (const PlayedGame& game : match.games())
    std::erase(locations, game.board.mats[opposite(seat)].location);
  return locations;
}

// Plays `moves`, and finishes the match greedily for every order in which the remaining Locations may come.
// Returns the total over those orders, with 2 for each win and 1 for each draw.
int rollout_points(Match match, Seat seat, const Moves& moves, Random& random) {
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
  const Match pictured = view.with_guessed_cards(guess_at_opponent(view));
  const bool holds = rollout_points(pictured, view.seat(), planned, random) >=
                     rollout_points(pictured, view.seat(), greedy, random);
  return holds ? planned : greedy;
}

}  // namespace steward::analysis
