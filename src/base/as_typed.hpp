// Helpers for habits that people bring to any file that they fill in by hand.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/names.hpp"

namespace steward {

// Returns whether the text is a placeholder for "no value", such as "-", "n/a" or "none". Empty text is not.
inline bool is_placeholder(std::string_view text) {
  const std::string key = card_key(text);
  return !text.empty() && (key.empty() || key == "none" || key == "n/a");
}

// YAML reads `Lemons, Sugar` as one name. If the unknown `name` looks like such a list without brackets,
// returns the fix to suggest.
template <class IsCard>
std::optional<std::string> fix_for_bare_list(const std::string& name, const IsCard& is_card) {
  const auto comma = name.find(',');
  if (comma == std::string::npos || !is_card(name.substr(0, comma))) return std::nullopt;
  return "put several cards in square brackets: [" + name + ']';
}

}  // namespace steward
