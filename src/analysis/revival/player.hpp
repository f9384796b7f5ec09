// Automatic players. Each sees a match only through a View, which has no way to the opponent's deck or to
// the Field Event stack, and both are asked before either's answer is played.
#pragma once

#include "rules/revival/match.hpp"

namespace steward::analysis {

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
  // What could follow these moves of one's own, in the same step.
  revival::Moves legal_moves_after(const revival::Moves& moves) const;
  bool must_move() const { return match_.must_move(seat_); }
  revival::Shop shop() const { return match_.shop(seat_); }
  revival::Moves purchases(const revival::Shop& shop, revival::Picks picks) const {
    return match_.purchases(seat_, shop, picks);
  }

  // The match as it would stand if the opponent had these cards.
  revival::Match supposing(revival::Holding theirs) const {
    return match_.supposing(opponent(), std::move(theirs));
  }

 private:
  const revival::Match& match_;
  revival::Seat seat_;
};

// All of one seat's moves for the step.
using Player = revival::Moves (*)(const View&, Random&);

// Takes any legal move, or stops, with equal chance.
revival::Moves random_player(const View& view, Random& random);

// Makes the most of each game, and keeps nothing for the next. In Basic, where nothing is discarded and the
// players cannot affect each other, no play is better.
revival::Moves greedy_player(const View& view, Random& random);

// Plays for the match: weighs what each card does now against what it would do in a later game.
revival::Moves planning_player(const View& view, Random& random);
// Follows that plan, unless the greedy move does better when both are played out.
revival::Moves strong_player(const View& view, Random& random);

Player best_player(revival::Format format);

}  // namespace steward::analysis
