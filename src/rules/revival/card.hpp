// The cards of Rise of Revival.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/keywords.hpp"

namespace steward::revival {

inline constexpr int resources_per_location = 6;
inline constexpr int power_ups_per_super_action = 3;
inline constexpr int resource_type_count = 7;
inline constexpr int largest_value = 999;  // of any number on a card

// Indexes into one Catalog.
enum class CardId : std::uint32_t {};
enum class ResourceType : std::uint8_t {};

enum class CardType {
  location,
  character,
  booster,
  partner,
  champion,
  legend,
  action,
  super_action,
  power_up,
  change_of_plans,
  resource,
  versatile,
  disaster,
  field_event,
};
inline constexpr auto card_types = keywords<CardType>(
    "location", "character", "booster", "partner", "champion", "legend", "action", "super-action", "power-up",
    "change-of-plans", "resource", "versatile", "disaster", "field-event");
// The types as they are printed on the cards.
inline constexpr auto card_type_titles = keywords<CardType>(
    "Location", "Character", "Booster", "Partner", "Champion", "Legend", "Action", "Super Action", "Power-Up",
    "Change of Plans", "Resource", "Versatile", "Disaster", "Field Event");

enum class Metal { silver, gold };
inline constexpr auto metals = keywords<Metal>("silver", "gold");

// What a Field Event does to both players for one game.
struct FieldEffect {
  enum class Kind {
    impact,     // "impact +3"
    cost,       // "cost water -1"
    bar,        // "bar disaster"
    character,  // "character +2", added to the Character's value
    action,     // "action -1"
    power_up,   // "power-up +1", added to each Power-Up
  };

  Kind kind = Kind::impact;
  int amount = 0;
  std::string resource_type;
  CardType barred = CardType::disaster;
  std::optional<ResourceType> priced;  // `resource_type`, once a Catalog has resolved it
};

std::optional<FieldEffect> parse_field_effect(std::string_view text);

// Returns the sum of the changes of one kind.
int change_in(FieldEffect::Kind kind, std::span<const FieldEffect> effects);
// Returns a value as the effects change it, but never below 0.
int changed(int value, FieldEffect::Kind kind, std::span<const FieldEffect> effects);

struct Card {
  std::string name;
  CardType type = CardType::resource;
  int value = 0;  // for a Champion or Legend, its bonus
  std::optional<Metal> metal;
  std::optional<ResourceType> resource_type;
  std::vector<CardId> partners;    // listed on a Location or Character
  std::vector<CardId> resources;   // listed on a Location
  std::vector<CardId> locations;   // listed on a Champion or Legend
  std::vector<CardId> power_ups;   // listed on an Action or Super Action
  std::vector<CardId> characters;  // listed on a Booster
  std::vector<FieldEffect> effects;
  std::string text;
  std::vector<std::string> sets;  // the sets that it was printed in
  Place place;                    // where its entry is, or else the first card that names it

  // Required fields that nobody has entered yet. They read as 0 or empty above, and must not be relied on.
  std::vector<std::string_view> missing;
};

// Returns whether the card is a Field Event that has text, but no effects that the referee can apply.
bool has_only_text(const Card& card);

// For a card with missing fields, returns text such as "the catalog gives no value for Well".
std::optional<std::string> describe_gap(const Card& card);

}  // namespace steward::revival
