// SAINTS in play. A turn begins with a card from the top of the deck, while there is one. Then the player may
// do one of three things:
//
//   TAKE   name another player's card and wager one's own; a right answer wins the first, a wrong one loses
//          the second. Neither may be in a completed stack.
//   TRADE  exchange one or more cards for one or more of another player's.
//   DRAW   answer a question for the bottom card of the deck, which goes back after a wrong answer.
//
// The game ends when the deck is empty and every stack is complete. That need never happen, so once the deck
// is empty the players may agree to stop. The house rule final-turns sets a number of last turns instead.
#pragma once

#include <deque>
#include <optional>
#include <variant>
#include <vector>

#include "rules/core/house_rules.hpp"
#include "rules/saints/player.hpp"

namespace steward::saints {

enum class Answer { right, wrong };
inline constexpr auto answers = keywords<Answer>("right", "wrong");

// TurnDraw and Draw take a card from the deck, and may name it. They must name it if the deck's order is
// unknown.
struct TurnDraw {
  std::optional<Card> card;
};
struct Draw {
  Answer answer = Answer::right;
  std::optional<Card> card;
};
struct Take {
  Card card;
  Card wager;
  Answer answer = Answer::right;
};
struct Trade {
  std::vector<Card> give;
  std::vector<Card> get;  // all from one player
};
struct Pass {};
using Move = std::variant<TurnDraw, Take, Trade, Draw, Pass>;

// The deck, with the top card first. An entry is empty while its card is unknown, as in a game with real
// cards.
using Deck = std::deque<std::optional<Card>>;

enum class Ending { stacks_complete, final_turns, agreed };
inline constexpr auto endings = keywords<Ending>("stacks-complete", "final-turns", "agreed");

class Game {
 public:
  // Throws an Error unless the players pass check_table and each holds nine cards.
  Game(std::vector<Player> players, Deck deck, const HouseRules& rules);

  const std::vector<Player>& players() const { return players_; }
  const Deck& deck() const { return deck_; }
  std::size_t seat_to_move() const { return turns_played_ % players_.size(); }
  const Player& to_move() const { return players_[seat_to_move()]; }
  // Returns the player to the right of the one to move, who asks the question in a DRAW.
  const Player& on_the_right() const {
    return players_[(turns_played_ + players_.size() - 1) % players_.size()];
  }
  // Returns the seat of the player who holds the card, or nothing if the card is still in the deck.
  std::optional<std::size_t> holder_of(const Card& card) const;

  bool must_draw() const { return !has_drawn_ && !deck_.empty(); }
  std::optional<Ending> ending() const;

  // Returns the legal moves. The only trades listed are those of one card for one card.
  std::vector<Move> legal_moves() const;
  // Plays a move. If it is illegal, changes nothing and throws an Error that gives the reason.
  void apply(const Move& move);
  // Returns whether the players may agree to end the game at this point.
  bool may_stop() const { return deck_.empty() && !final_turns_; }
  // Ends the game by agreement, unless it is over already. Throws an Error if the players may not stop.
  void stop();

 private:
  void play(const TurnDraw& draw);
  void play(const Take& take);
  void play(const Trade& trade);
  void play(const Draw& draw);
  void play(const Pass& /*pass*/) {}

  Card identify(const std::optional<Card>& in_deck, const std::optional<Card>& named) const;
  std::size_t opponent_with(const Card& card) const;
  void require_own(const Card& card) const;
  bool is_protected(const Card& card) const;
  bool may_trade(const Card& card) const { return trade_completed_ || !is_protected(card); }
  void hand_over(const Card& card, std::size_t from, std::size_t to);
  void start_final_turns_if_due();

  std::vector<Player> players_;
  Deck deck_;
  std::optional<int> final_turns_;  // the number of final turns for each player
  bool trade_completed_;
  std::size_t turns_played_ = 0;
  bool has_drawn_ = false;
  bool stopped_ = false;
  std::optional<std::size_t> last_turn_;  // turns_played_ when the game ends; set once the final turns start
};

}  // namespace steward::saints
