// The cards of Rise of Revival.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/keywords.hpp"

namespace steward::revival {

inline constexpr int resources_per_location = 6;
inline constexpr int power_ups_per_super_action = 3;
inline constexpr int resource_type_count = 7;

// Positions in one Catalog.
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
// As the cards print them.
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
    character,  // "character +2", on its value
    action,     // "action -1"
    power_up,   // "power-up +1", on each
  };

  Kind kind = Kind::impact;
  int amount = 0;
  std::string resource_type;
  CardType barred = CardType::disaster;
  std::optional<ResourceType> priced;  // `resource_type`, once a Catalog has found it
};

std::optional<FieldEffect> parse_field_effect(std::string_view text);

struct Card {
  std::string name;
  CardType type = CardType::resource;
  int value = 0;  // or a Champion's or Legend's bonus
  std::optional<Metal> metal;
  std::optional<ResourceType> resource_type;
  std::vector<CardId> partners;    // Location, Character
  std::vector<CardId> resources;   // Location
  std::vector<CardId> locations;   // Champion, Legend
  std::vector<CardId> power_ups;   // Action, Super Action
  std::vector<CardId> characters;  // Booster
  std::vector<FieldEffect> effects;
  std::string text;
  std::vector<std::string> sets;  // that it was printed in
  Place place;                    // of its entry, or of the first card that names it

  // Required fields that nobody has entered yet. They read as 0 or empty above, and must not be relied on.
  std::vector<std::string_view> missing;
};

// A Field Event whose effect is there in words, but not in a form that the referee can apply.
bool has_only_text(const Card& card);

// "the catalog gives no value for Well", for a card with missing fields.
std::optional<std::string> describe_gap(const Card& card);

}  // namespace steward::revival
