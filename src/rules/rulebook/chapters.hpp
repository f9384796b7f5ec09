// What the files of this folder share.
#pragma once

#include "rules/core/format.hpp"
#include "rules/rulebook/rulebook.hpp"

namespace steward::rulebook {

Statement printed(std::string text);
Statement ruling(std::string text);
// `text` must say what the rule's present value means.
Statement switchable(const HouseRules& rules, Rule rule, std::string text);

using Sections = std::vector<Section>;
Sections revival_sections(const HouseRules& rules, std::optional<revival::Format> only);
Sections event_sections(const HouseRules& rules);
Sections commission_sections(const HouseRules& rules);
Sections saints_sections(const HouseRules& rules);
Sections timeline_sections(const HouseRules& rules);

}  // namespace steward::rulebook
