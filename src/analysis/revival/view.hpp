#pragma once

#include "rules/revival/match.hpp"

namespace steward::analysis {

// What one seat can see of a match. It gives no access to the opponent's deck or to the Field Event stack.
class View {
 public:
  View(const revival::Match& match, revival::Seat seat) : match_(match), seat_(seat) {}

  const revival::Terms& terms() const { return match_.terms(); }
  revival::Seat seat() const { return seat_; }
  revival::Seat opponent() const { return opposite(seat_); }
  revival::Step step() const { return match_.step(); }
  const revival::Board& board() const { return match_.board(); }
  const revival::Mat& mine() const { return board().mats[seat_]; }
  const revival::Mat& theirs() const { return board().mats[opponent()]; }
  const std::vector<revival::PlayedGame>& games() const { return match_.games(); }
  revival::MatchScore score() const { return match_.score(); }

  const revival::Holding& holding() const { return match_.holding(seat_); }
  const std::vector<revival::CardId>& their_discards() const { return match_.holding(opponent()).discards(); }

  revival::Moves legal_moves() const { return match_.legal_moves(seat_); }
  // Returns the moves that would be legal in this step after the player has made `moves`.
  revival::Moves legal_moves_after(const revival::Moves& moves) const;
  bool must_move() const { return match_.must_move(seat_); }
  int needed_before_disasters() const { return match_.needed_before_disasters(seat_); }
  revival::Shop shop() const { return match_.shop(seat_); }
  revival::Moves purchases(const revival::Shop& shop, revival::Picks picks) const {
    return match_.purchases(seat_, shop, picks);
  }

  // Returns a copy of the match in which the opponent holds these cards.
  revival::Match with_guessed_cards(revival::Holding theirs) const {
    return match_.with_guessed_cards(opponent(), std::move(theirs));
  }

 private:
  const revival::Match& match_;
  revival::Seat seat_;
};

}  // namespace steward::analysis
