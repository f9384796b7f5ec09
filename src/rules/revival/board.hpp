// One game's cards as they lie on the two mats, and what they score. Nothing here checks whether a play is
// legal: foul.hpp does that.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/revival/purchase.hpp"
#include "rules/revival/terms.hpp"

namespace steward::revival {

// The steps of a game, in the order of play.
enum class Step {
  field_event,
  location,
  character,
  partner,
  action,
  change_of_plans,
  power_ups,
  resources,
  disasters,
  retrieval,
};
inline constexpr auto step_titles =
    keywords<Step>("Field Event", "Location", "Character", "Partner", "Action", "Change of Plans", "Power-Up",
                   "Resource", "Disaster", "retrieval");
inline constexpr auto steps = step_titles.values();

// One card laid down. `with` is a Character's Booster, the Action that a Change of Plans gives, the Resource
// that a Versatile card stands for, or the one Resource that a Disaster is aimed at.
struct Move {
  CardId card;
  std::optional<CardId> with;

  // Returns the Resource that this move buys: the card itself, or the one that a Versatile card stands for.
  CardId resource() const { return with.value_or(card); }
  bool operator==(const Move&) const = default;
};
using Moves = std::vector<Move>;

// A judge's change to a player's Impact.
struct Adjustment {
  int impact = 0;
  std::string reason;

  bool operator==(const Adjustment&) const = default;
};

struct Mat {
  std::optional<CardId> location;  // handed over by the opponent
  std::optional<Move> character;
  std::optional<CardId> partner;
  std::optional<CardId> action;
  std::optional<Move> change_of_plans;  // played on the opponent
  std::vector<CardId> power_ups;
  Moves resources;
  Moves disasters;  // played on the opponent
  std::optional<CardId> retrieved;
  std::vector<Adjustment> adjustments;

  bool operator==(const Mat&) const = default;
};

struct Board {
  std::optional<CardId> field_event;
  BySeat<Mat> mats;

  void lay(Step step, Seat seat, Move move);
  // Returns the moves that `lay` recorded for this step and seat. The Field Event belongs to neither player,
  // and is listed under the first seat.
  Moves laid(Step step, Seat seat) const;
  // Returns the cards from this player's deck, whichever mat they lie on.
  std::vector<CardId> cards_of(Seat seat) const;
  // Returns the Action that scores for this player, after any Change of Plans.
  std::optional<CardId> action_of(Seat seat) const;

  bool operator==(const Board&) const = default;
};

struct GameResult {
  BySeat<Tally> tallies;
  BySeat<Picks> wiped;  // positions in Mat::resources
  BySeat<Haul> hauls;   // what is left after Disasters
  std::optional<Win> win;
};

bool lists(const std::vector<CardId>& listed, CardId card);

std::optional<Metal> metal_on(const Terms& terms, const Mat& mat);

// These return what the given cards would score under the board's Field Event.
TopRow top_row(const Terms& terms, const Board& board, std::optional<Move> character,
               std::optional<CardId> partner);
BottomRow bottom_row(const Terms& terms, const Board& board, std::optional<CardId> action, int power_ups);
Tally tally(const Terms& terms, const Board& board, Seat seat);
// Returns what an Action scores with every Power-Up that it lists, and no Field Event.
int full_bottom_row(const Terms& terms, CardId action);

// Returns whether the game's Field Event bars this type of card.
bool is_barred(const Terms& terms, const Board& board, CardType type);
// Returns the Impact that a Resource or a Disaster costs in this game.
int cost_of(const Terms& terms, const Board& board, CardId card);

// Returns the Impact that the player has spent on Resources and Disasters.
int spent(const Terms& terms, const Board& board, Seat seat);
int unspent(const Terms& terms, const Board& board, Seat seat);

// Returns which of `purchases` these Disasters remove. Under disaster-wipes=one, a Disaster removes the
// Resource that it is aimed at, or else the most valuable of its type.
Picks wiped_by(const Terms& terms, const Moves& disasters, const Moves& purchases);
// Returns the count and value of the purchases that were not wiped out. The haul's Impact is left at 0.
Haul haul_of(const Terms& terms, const Moves& purchases, Picks wiped = {});

GameResult result_of(const Terms& terms, const Board& board);

}  // namespace steward::revival
