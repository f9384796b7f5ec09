// A match of Rise of Revival: three games, each played through the Steps in order.
//
// The players hand each other a Location, and earn Impact with a top row (Character, Booster, Partner) and a
// bottom row (Action, Power-Ups). They spend it on the Resources that their Location lists, and the better
// haul takes the game. In Competitive they also replace each other's Actions and wipe out each other's
// Resources, and all they play but Power-Ups is discarded.
//
// Both players choose each step at once. So no move's legality depends on what the opponent does in the same
// step, and the two seats' moves may be played in any order before `end_step`.
#pragma once

#include <optional>
#include <vector>

#include "rules/revival/board.hpp"
#include "rules/revival/holding.hpp"

namespace steward::revival {

struct PlayedGame {
  Board board;
  GameResult result;
};

// The Resources that a player can still buy in this game. Offer i is for resources[i].
struct Shop {
  std::vector<CardId> resources;
  std::vector<Offer> offers;
};

// Returns whether the card is discarded after a game in which it was played.
bool is_discarded(const Terms& terms, CardId card);

class Match {
 public:
  Match(const Terms& terms, BySeat<Holding> holdings);

  const Terms& terms() const { return terms_; }
  Step step() const { return step_; }
  const Board& board() const { return board_; }
  const std::vector<PlayedGame>& games() const { return games_; }
  bool over() const { return std::ssize(games_) == games_per_match; }
  MatchScore score() const;
  BySeat<Haul> totals() const;

  const Holding& holding(Seat seat) const { return holdings_[seat]; }
  // Returns both players' Field Events, without those already turned up.
  const std::vector<CardId>& field_events() const { return field_events_; }
  // Returns whether the Field Event stack is known. A deck list need not name its Field Events, so that is
  // true only when both lists do.
  bool knows_field_events() const;

  // Returns the player's legal moves in this step. For an unknown deck, every card in the catalog is
  // considered.
  Moves legal_moves(Seat seat) const;
  // Returns whether this player has to play a card before the step can end.
  bool must_move(Seat seat) const;
  // Returns whether the player played a Silver or Gold Character in an earlier game.
  bool has_played_metal(Seat seat) const;

  Shop shop(Seat seat) const;
  Moves purchases(Seat seat, const Shop& shop, Picks picks) const;
  // Returns how many Resources this player must have bought in this game before playing a Disaster. It is 0
  // for an unknown deck, which might hold no Resources beyond those that were bought.
  int needed_before_disasters(Seat seat) const;

  // Returns a copy of the match without hidden information: the cards of `seat` are replaced by a guess, and
  // the Field Event stack is empty.
  Match with_guessed_cards(Seat seat, Holding guess) const;

  // If the rules are broken, these two change nothing and throw an IllegalPlay (see foul.hpp).
  void play(Seat seat, Move move);
  void end_step();

  // Applies a judge's change to a player's Impact. Call it before the Resources are bought.
  void adjust(Seat seat, Adjustment adjustment);

 private:
  std::vector<CardId> cards_to_try(Seat seat) const;
  std::vector<CardId> companions(Seat seat, CardId card) const;
  Shop shop_for(const Holding& holding, CardId location, const Moves& purchased) const;
  void clear_mats();

  Terms terms_;
  BySeat<Holding> holdings_;
  std::vector<CardId> field_events_;
  std::vector<PlayedGame> games_;
  Board board_;
  Step step_ = Step::field_event;
};

}  // namespace steward::revival
