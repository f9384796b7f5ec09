#pragma once

#include <string_view>

#include "base/prose.hpp"
#include "rules/core/house_rules.hpp"

namespace steward::testing {

// "waste-piles=2 redeals=1".
inline HouseRules house_rules_of(std::string_view text) {
  HouseRules rules;
  for (const std::string_view rule : split(text, ' ')) {
    if (!rule.empty()) rules.set(rule);
  }
  return rules;
}

}  // namespace steward::testing
