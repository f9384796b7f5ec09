#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/rulebook/rulebook.hpp"
#include "views/view.hpp"

namespace steward::views {

struct RuleList {
  std::optional<std::string> event;  // the event whose house rules these are
  HouseRules rules;
  std::vector<rulebook::Chapter> chapters;
};

RuleList rule_list(const std::vector<Topic>& about, const HouseRules& rules, std::optional<std::string> event,
                   std::optional<revival::Format> only = std::nullopt);

std::string render(const RuleList& list, const AsText&);
void render(const RuleList& list, const AsJson& out);
Table render(const RuleList& list, AsTable);

}  // namespace steward::views
