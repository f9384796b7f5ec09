// Short ways to write Church History cards and rules in a test.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/prose.hpp"
#include "rules/history/catalog.hpp"
#include "rules/timeline/variant.hpp"
#include "support/house_rules.hpp"

namespace steward::testing {

inline timeline::Variant variant_of(std::string_view stacks, std::string_view rules = "") {
  return {history::Catalog(history::parse_stacks(stacks)), house_rules_of(rules)};
}

// "B1/3", or the name of an artifact.
inline history::Card history_card(std::string_view typed) {
  const auto label = history::parse_label(typed);
  return {label, label ? to_string(*label) : std::string(typed)};
}

inline std::vector<history::Card> history_cards(std::string_view typed) {
  std::vector<history::Card> cards;
  for (const std::string_view word : split(typed, ' ')) {
    if (!word.empty()) cards.push_back(history_card(word));
  }
  return cards;
}

}  // namespace steward::testing
