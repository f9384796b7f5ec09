// Checks whether a move is legal. A Foul is a small value, because automatic players check millions of moves;
// foul_text.hpp turns one into a message.
#pragma once

#include <exception>
#include <optional>

#include "rules/revival/match.hpp"

namespace steward::revival {

struct Foul {
  enum class Kind {
    nothing_played,
    place_taken,
    wrong_type,
    competitive_only,
    barred,
    not_in_stack,
    not_in_deck,
    discarded,
    location_repeated,
    second_metal,
    booster_not_for_character,
    partner_not_listed,
    location_not_listed,
    no_replacement,
    not_low_value,
    nothing_to_replace,
    protected_by_silver,
    power_up_not_listed,
    power_up_repeated,
    resource_not_listed,
    resource_repeated,
    versatile_mismatch,
    not_versatile,
    overspent,
    held_back,
    wrong_target,
    not_gold,
    not_retrievable,
    not_discarded,
  };

  Kind kind;
  std::optional<CardId> card;  // the card at fault
};

class IllegalPlay : public std::exception {
 public:
  IllegalPlay(Seat by, Foul committed) : seat(by), foul(committed) {}
  const char* what() const noexcept override { return "an illegal play"; }

  Seat seat;
  Foul foul;
};

std::optional<Foul> find_foul(const Match& match, Seat seat, Move move);

bool belongs_in(Step step, CardType type);
// Returns whether both the format and the game's Field Event allow this type of card.
bool is_allowed(const Terms& terms, const Board& board, CardType type);
// Returns whether a Partner, Champion or Legend may be played on this Location.
bool serves(const Terms& terms, CardId partner, CardId location);
bool stands_for(const Terms& terms, CardId versatile, CardId resource);

}  // namespace steward::revival
