// Declarations shared by the files that write the rulebook's chapters.
#pragma once

#include "rules/core/format.hpp"
#include "rules/rulebook/rulebook.hpp"

namespace steward::rulebook {

Statement printed(std::string text);
Statement ruling(std::string text);
// Returns the statement of a rule that a house rule can change. `text` must describe the rule as it is set.
Statement switchable(const HouseRules& rules, Rule rule, std::string text);

using Sections = std::vector<Section>;
Sections revival_sections(const HouseRules& rules, std::optional<revival::Format> only);
Sections event_sections(const HouseRules& rules);
Sections commission_sections(const HouseRules& rules);
Sections saints_sections(const HouseRules& rules);
Sections timeline_sections(const HouseRules& rules);

}  // namespace steward::rulebook
