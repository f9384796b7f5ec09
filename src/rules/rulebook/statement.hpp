#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/core/house_rules.hpp"

namespace steward::rulebook {

// A house rule is one that somebody has switched from its default.
enum class Source { printed, ruling, house_rule };
inline constexpr auto sources = keywords<Source>("printed", "ruling", "house-rule");
inline constexpr auto source_titles = keywords<Source>("printed", "ruling", "house rule");

struct Statement {
  Source source;
  std::string text;
  std::optional<Rule> switched_by;
};

struct Section {
  std::string_view title;
  std::vector<Statement> statements;
};

}  // namespace steward::rulebook
