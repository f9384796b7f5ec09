// The rules in force, as sentences. Their numbers come from the code that applies them, and each house rule
// is stated as it is now set, so the list can be read out to a room as it stands.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/core/format.hpp"
#include "rules/core/house_rules.hpp"

namespace steward::rulebook {

// Where a statement comes from. `house_rule` marks a rule that has been changed from its default.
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

inline constexpr auto topic_titles =
    keywords<Topic>("Rise of Revival", "Events", "The Great Commission", "SAINTS", "TIMELINE");

struct Chapter {
  Topic topic;
  std::vector<Section> sections;
};

// Returns the rules of one topic. If `only` is given, rules for the other format of Rise of Revival are left
// out.
Chapter chapter(Topic topic, const HouseRules& rules, std::optional<revival::Format> only = std::nullopt);

// Returns only the statements that contain each of these words, or a longer word that starts with it. The
// title of a statement's section and the key of its house rule are searched too.
Chapter narrowed(Chapter chapter, std::string_view words);

}  // namespace steward::rulebook
