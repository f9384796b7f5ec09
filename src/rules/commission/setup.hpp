// The choices that the players make before any card is shuffled, and the cards that the set-up then needs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/commission/catalog.hpp"
#include "rules/core/house_rules.hpp"

namespace steward::commission {

inline constexpr int rounds_in_a_game = 7;
inline constexpr int starting_spirit = 7;
inline constexpr int events_of_each_kind = 2;  // a kind is good or bad, and Early Days or Later Years
inline constexpr int early_rounds = 3;
inline constexpr int starting_members = 6;
inline constexpr int starting_activities = 1;
inline constexpr int starting_troubles = 1;
inline constexpr int world_people_each = 12;  // for each player
inline constexpr int world_activities_each = 4;

enum class Variant { full, learning };
enum class Mature { kept, removed };

// A place at the table, from 0.
enum class Seat : std::size_t {};

struct Player {
  std::string name;
  // The chosen cards are kept by name, since there may be no catalog. Empty means that the card is drawn.
  std::optional<std::string> leader;
  std::optional<std::string> location;
};

// Returns players named "Player 1", "Player 2" and so on.
std::vector<Player> numbered_players(int count);
// Throws an Error for a name that is empty, unprintable or given twice.
std::vector<Player> named_players(const std::vector<std::string>& names);

struct Setup {
  std::vector<Player> players;
  Variant variant = Variant::full;
  Mature mature = Mature::kept;
  HouseRules rules;

  int size() const { return static_cast<int>(players.size()); }
  bool has_events() const { return variant == Variant::full; }
  Side side() const;
  bool keeps(const Card& card) const { return mature == Mature::kept || !card.mature; }

  // Returns the seat of a player given by name, or by number from 1. Throws an Error if there is no such
  // player.
  Seat seat_of(std::string_view player) const;

  // Sets each player's `choice` from `cards`, in seat order; "any" means that the card is drawn. Throws an
  // Error if there are more cards than players.
  void choose(std::optional<std::string> Player::*choice, const std::vector<std::string>& cards);
};

// Returns the set-up for these players, with the variant and the use of mature cards taken from the house
// rules.
Setup setup_for(std::vector<Player> players, const HouseRules& rules);

// One kind of card that a set-up needs, and how many.
struct Need {
  CardType type;
  int count = 0;
  std::optional<Period> period;
  std::optional<Tone> tone;

  bool is_met_by(const Card& card) const;
  // Returns the name of the kind, such as "People" or "good Early Days Events".
  std::string title() const;
};

std::vector<Need> needs(const Setup& setup);

// Returns a line for each kind of card of which the catalog has too few, such as "People: 90 needed, 78 in
// the catalog".
std::vector<std::string> shortages(const Setup& setup, const Catalog& catalog);

}  // namespace steward::commission
