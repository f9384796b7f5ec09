#include "rules/saints/game.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/prose.hpp"

namespace steward::saints {

Game::Game(std::vector<Player> players, Deck deck, const HouseRules& rules)
    : players_(std::move(players)),
      deck_(std::move(deck)),
      final_turns_(rules.number(Rule::final_turns)),
      trade_completed_(rules.is_on(Rule::trade_completed)) {
  check_table(players_);
  for (const Player& player : players_) {
    if (std::ssize(player.hand.cards()) == cards_dealt) continue;
    throw refused(
        "hand-size",
        fmt::format("{} starts with {}", player.name, counted(std::ssize(player.hand.cards()), "card")),
        fmt::format("each player is dealt {}", cards_dealt));
  }
  start_final_turns_if_due();
}

void Game::start_final_turns_if_due() {
  if (deck_.empty() && final_turns_ && !last_turn_)
    last_turn_ = turns_played_ + players_.size() * *final_turns_;
}

std::optional<std::size_t> Game::holder_of(const Card& card) const {
  for (std::size_t seat = 0; seat < players_.size(); ++seat) {
    if (players_[seat].hand.holds(card)) return seat;
  }
  return std::nullopt;
}

std::optional<Ending> Game::ending() const {
  if (!deck_.empty()) return std::nullopt;
  const auto all_complete = [](const Player& player) {
    return std::ranges::all_of(player.hand.stacks(), &HeldStack::is_complete);
  };
  if (std::ranges::all_of(players_, all_complete)) return Ending::stacks_complete;
  if (stopped_) return Ending::agreed;
  return turns_played_ == last_turn_ ? std::optional(Ending::final_turns) : std::nullopt;
}

std::vector<Move> Game::legal_moves() const {
  if (ending()) return {};
  if (must_draw()) return {TurnDraw{}};
  std::vector<Move> moves{Pass{}};
  if (!deck_.empty()) moves.insert(moves.end(), {Draw{Answer::right}, Draw{Answer::wrong}});
  for (const Player& other : players_) {
    if (&other == &to_move()) continue;
    for (const Card& theirs : other.hand.cards()) {
      for (const Card& own : to_move().hand.cards()) {
        if (may_trade(theirs) && may_trade(own)) moves.emplace_back(Trade{{own}, {theirs}});
        if (is_protected(theirs) || is_protected(own)) continue;
        for (const Answer answer : answers.values()) moves.emplace_back(Take{theirs, own, answer});
      }
    }
  }
  return moves;
}

void Game::apply(const Move& move) {
  if (ending()) throw refused("game-over", "the game is already over", "remove what follows its end");
  const bool draws = std::holds_alternative<TurnDraw>(move);
  if (must_draw() && !draws) {
    throw refused("must-draw", to_move().name + " has not drawn yet", "begin the turn with the top card");
  }
  std::visit([this](const auto& chosen) { play(chosen); }, move);
  has_drawn_ = draws;
  if (draws) return;
  ++turns_played_;
  start_final_turns_if_due();
}

void Game::stop() {
  if (ending()) return;
  if (!may_stop()) {
    throw refused("not-over",
                  deck_.empty() ? "the players cannot stop before the final turns are played"
                                : fmt::format("the players cannot stop with {} in the deck",
                                              counted(std::ssize(deck_), "card")),
                  "add the remaining turns");
  }
  stopped_ = true;
}

void Game::play(const TurnDraw& draw) {
  if (deck_.empty()) throw refused("empty-deck", "the deck is empty", "a turn now begins without a card");
  if (has_drawn_)
    throw refused("second-draw", to_move().name + " has already drawn", "take, trade, draw or pass");
  players_[seat_to_move()].hand.add(identify(deck_.front(), draw.card));
  deck_.pop_front();
}

void Game::play(const Take& take) {
  const std::size_t other = opponent_with(take.card);
  if (is_protected(take.card)) {
    throw refused("protected-stack",
                  fmt::format("{} cannot be taken: {} has completed its stack", to_string(take.card),
                              players_[other].name),
                  "choose an artifact, or a card of an unfinished stack");
  }
  require_own(take.wager);
  if (is_protected(take.wager)) {
    throw refused("protected-stack", to_string(take.wager) + " cannot be wagered: its stack is complete",
                  "wager an artifact, or a card of an unfinished stack; without one there is no TAKE");
  }
  if (take.answer == Answer::right) return hand_over(take.card, other, seat_to_move());
  hand_over(take.wager, seat_to_move(), other);
}

void Game::play(const Trade& trade) {
  if (trade.give.empty() || trade.get.empty()) {
    throw refused("one-sided-trade", "one side of the trade is empty", "each player gives at least one card");
  }
  const std::size_t other = opponent_with(trade.get.front());
  std::vector<Card> all = trade.give;
  for (const Card& card : trade.give) require_own(card);
  for (const Card& card : trade.get) {
    if (opponent_with(card) != other) {
      throw refused("not-held", fmt::format("{} does not hold {}", players_[other].name, to_string(card)),
                    "trade with one player at a time");
    }
    all.push_back(card);
  }
  for (const Card& card : all) {
    if (std::ranges::count(all, card) > 1) {
      throw refused("held-twice", to_string(card) + " is in the trade twice", "list it once");
    }
    if (may_trade(card)) continue;
    throw refused("protected-stack", to_string(card) + " cannot be traded: its stack is complete",
                  "trade another card, or play with trade-completed=true");
  }
  for (const Card& card : trade.give) hand_over(card, seat_to_move(), other);
  for (const Card& card : trade.get) hand_over(card, other, seat_to_move());
}

void Game::play(const Draw& draw) {
  if (deck_.empty())
    throw refused("empty-deck", "there is no DRAW: the deck is empty", "take, trade or pass");
  if (draw.answer == Answer::wrong) {
    if (draw.card) deck_.back() = identify(deck_.back(), draw.card);
    return;
  }
  players_[seat_to_move()].hand.add(identify(deck_.back(), draw.card));
  deck_.pop_back();
}

Card Game::identify(const std::optional<Card>& in_deck, const std::optional<Card>& named) const {
  if (in_deck && named && in_deck != named) {
    throw refused("wrong-card",
                  fmt::format("the card drawn is {}, not {}", to_string(*in_deck), to_string(*named)),
                  "a turn begins with the top card, and DRAW takes the bottom one");
  }
  if (in_deck) return *in_deck;
  if (!named) {
    throw bad_input("missing-field", fmt::format("the card that {} drew is not known", to_move().name),
                    "name it, or give the order of the deck");
  }
  if (const auto holder = holder_of(*named); holder || std::ranges::count(deck_, named) > 0) {
    throw refused(
        "held-twice",
        fmt::format("{} cannot be drawn: {}", to_string(*named),
                    holder ? players_[*holder].name + " holds it" : "it is at the bottom of the deck"),
        "check the card's letter and number");
  }
  return *named;
}

std::size_t Game::opponent_with(const Card& card) const {
  const auto holder = holder_of(card);
  if (holder && holder != seat_to_move()) return *holder;
  throw refused("not-held",
                holder ? fmt::format("{} already holds {}", to_move().name, to_string(card))
                       : "no player holds " + to_string(card),
                "choose one of another player's cards");
}

void Game::require_own(const Card& card) const {
  if (to_move().hand.holds(card)) return;
  throw refused("not-held", fmt::format("{} does not hold {}", to_move().name, to_string(card)),
                "choose one of that player's own cards");
}

bool Game::is_protected(const Card& card) const {
  return std::ranges::any_of(players_,
                             [&](const Player& player) { return player.hand.is_in_completed_stack(card); });
}

void Game::hand_over(const Card& card, std::size_t from, std::size_t to) {
  players_[from].hand.remove(card);
  players_[to].hand.add(card);
}

}  // namespace steward::saints
