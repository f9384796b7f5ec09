#include "rules/revival/card_schema.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/core/names.hpp"
#include "rules/core/prose.hpp"
#include "rules/revival/card.hpp"

namespace steward::revival {
namespace {

void check_resource_types(const CardSet& set, Diagnostics& found) {
  std::vector<std::string> keys;
  std::vector<std::string> names;
  for (const CardRecord& card : set.cards) {
    const std::string_view name = card.text("resource_type");
    const std::string key = card_key(name);
    if (name.empty() || std::ranges::find(keys, key) != keys.end()) continue;
    if (std::ssize(keys) < resource_type_count) {
      keys.push_back(key);
      names.emplace_back(name);
      continue;
    }
    found.error("resource-types", card.place_of("resource_type"),
                fmt::format("{}: {} is one Resource type too many; the game has {}, and {} came first",
                            card.name, in_quotes(name), resource_type_count, and_list(names)),
                suggest_word(name, std::vector<std::string_view>(names.begin(), names.end())));
  }
}

void check_field_effects(const CardSet& set, Diagnostics& found) {
  for (const CardRecord& card : set.cards) {
    for (const std::string& text : card.list("effects")) {
      if (parse_field_effect(text)) continue;
      found.error(
          "unknown-effect", card.place_of("effects"),
          fmt::format("{}: the effect {} is not one that the referee knows", card.name, in_quotes(text)),
          "write `impact +3`, `cost water -1` or `bar disaster`; any other wording belongs under `text`");
    }
  }
}

void check(const CardSet& set, Diagnostics& found) {
  check_resource_types(set, found);
  check_field_effects(set, found);
}

}  // namespace

const GameSchema& card_schema() {
  using enum FieldSchema::Kind;
  using enum FieldSchema::Need;
  static const GameSchema schema = [] {
    const FieldSchema value{"value", number, required, 0, 999};
    const FieldSchema resource_type{"resource_type", text};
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
               {.name = "metal", .kind = word, .need = optional, .words = {"silver", "gold"}}}},
             {"booster", {{"characters", cards, required, 1, 999, {"character"}}}},
             {"partner", {}},
             {"champion", hero},
             {"legend", hero},
             {"action", {value, {"power_ups", cards, required, 0, 999, {"power-up"}}}},
             {"super-action", {value, {"power_ups", cards, required, 3, 3, {"power-up"}}}},
             {"power-up", {}},
             {"change-of-plans", {}},
             {"resource", {value, resource_type}},
             {"versatile", {resource_type}},
             {"disaster", {resource_type}},
             {"field-event", {{"effects", texts, optional}}}},
        .check = check};
  }();
  return schema;
}

}  // namespace steward::revival
