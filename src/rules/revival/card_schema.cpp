#include "rules/revival/card_schema.hpp"

#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

#include "base/names.hpp"
#include "base/prose.hpp"
#include "rules/revival/card.hpp"
#include "rules/revival/scoring.hpp"

namespace steward::revival {
namespace {

// Reports Resource types beyond the seven that the game has. Types that look like a misspelling of a commoner
// one are reported first, and then the rarest.
void check_resource_types(const CardSet& set, Diagnostics& found) {
  std::unordered_map<std::string, std::size_t> positions;
  std::vector<std::vector<const CardRecord*>> uses;
  for (const CardRecord& card : set.cards) {
    if (card.text("resource_type").empty()) continue;
    const auto [position, fresh] = positions.emplace(card_key(card.text("resource_type")), uses.size());
    if (fresh) uses.emplace_back();
    uses[position->second].push_back(&card);
  }
  std::ranges::stable_sort(uses, std::greater(), [](const auto& cards) { return cards.size(); });
  std::vector<std::string_view> kept;
  auto excess = std::ssize(uses) - resource_type_count;
  for (const auto& cards : uses) {
    const CardRecord& card = *cards.front();
    const std::string_view name = card.text("resource_type");
    NearestName lookalike(name);
    for (const std::string_view commoner : kept) lookalike.consider(commoner);
    if (std::ssize(kept) < resource_type_count && (excess <= 0 || !lookalike.best())) {
      kept.push_back(name);
      continue;
    }
    --excess;
    found.error("resource-types", card.place_of("resource_type"),
                fmt::format("{}: with {} the catalog has {} Resource types, and the game has {}", card.name,
                            in_quotes(name), uses.size(), resource_type_count),
                suggest_word(name, kept));
  }
}

void check_field_effects(const CardSet& set, Diagnostics& found) {
  for (const CardRecord& card : set.cards) {
    for (const std::string& text : card.list("effects")) {
      if (parse_field_effect(text)) continue;
      found.error(
          "unknown-effect", card.place_of("effects"),
          fmt::format("{}: the effect {} is not one that the referee knows", card.name, in_quotes(text)),
          "write `impact +3`, `character +2`, `action -1`, `power-up +1`, `cost water -1` or `bar disaster`; "
          "any "
          "other wording belongs under `text`");
    }
  }
}

// A whole game's Impact seldom reaches 60, so a value of three digits is a slip of the finger.
void warn_of_large_values(const CardSet& set, Diagnostics& found) {
  constexpr int largest_likely = 99;
  for (const CardRecord& card : set.cards) {
    const int value = card.number("value").value_or(0);
    if (value <= largest_likely || value > largest_value) continue;
    found.warning("large-value", card.place_of("value"),
                  fmt::format("{}: the value {} is far more than a game's Impact", card.name, value),
                  "check it against the card");
  }
}

void check(const CardSet& set, Diagnostics& found) {
  warn_of_large_values(set, found);
  check_resource_types(set, found);
  check_field_effects(set, found);
}

}  // namespace

const GameSchema& card_schema() {
  using enum FieldSchema::Kind;
  using enum FieldSchema::Need;
  static const GameSchema schema = [] {
    const FieldSchema value{"value", number, required, 0, largest_value};
    const FieldSchema resource_type{
        .name = "resource_type",
        .about = "Which of the seven types of Resource, in any words that you keep to"};
    const std::vector<FieldSchema> hero{{.name = "bonus", .kind = word, .words = {"5", "10"}},
                                        {"locations", cards, required, 1, 999, {"location"}}};
    return GameSchema{
        .types =
            {{"location",
              {{"partners", cards, required, 0, 999, {"partner"}},
               {"resources", cards, required, resources_per_location, resources_per_location, {"resource"}}}},
             {"character",
              {value,
               {"partners", cards, optional, 0, 999, {"partner", "champion", "legend"}},
               {.name = "metal", .kind = word, .need = optional, .words = {"silver", "gold"}}},
              {},
              {listed_partner_points}},
             {"booster", {{"characters", cards, required, 1, 999, {"character"}}}, {}, {booster_points}},
             {"partner", {}, {}, {partner_multiplier}},
             {"champion", hero, {}, {partner_multiplier}},
             {"legend", hero, {}, {partner_multiplier}},
             {"action", {value, {"power_ups", cards, required, 0, 999, {"power-up"}}}},
             {"super-action",
              {value,
               {"power_ups",
                cards,
                required,
                power_ups_per_super_action,
                power_ups_per_super_action,
                {"power-up"}}}},
             {"power-up", {}, {}, {power_up_points}},
             {"change-of-plans", {}},
             {"resource", {value, resource_type}},
             {"versatile", {resource_type}},
             {"disaster", {resource_type}, {}, {disaster_cost}},
             {"field-event",
              {{.name = "effects",
                .kind = texts,
                .need = optional,
                .about = "Such as impact +3, character +2, action -1, power-up +1, cost water -1 or bar "
                         "disaster"}}}},
        .check = check,
        .review = warn_of_unplayable_cards};
  }();
  return schema;
}

}  // namespace steward::revival
