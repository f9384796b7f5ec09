#include "rules/rulebook/chapters.hpp"

namespace steward::rulebook {

Statement printed(std::string text) {
  return {Source::printed, std::move(text)};
}

Statement ruling(std::string text) {
  return {Source::ruling, std::move(text)};
}

Statement switchable(const HouseRules& rules, Rule rule, std::string text) {
  const Source of_default = describe(rule).origin == Origin::printed ? Source::printed : Source::ruling;
  return {rules.is_default(rule) ? of_default : Source::house_rule, std::move(text), rule};
}

Chapter chapter(Topic topic, const HouseRules& rules, std::optional<revival::Format> only) {
  switch (topic) {
    case Topic::revival: return {topic, revival_sections(rules, only)};
    case Topic::events: return {topic, event_sections(rules)};
    case Topic::commission: return {topic, commission_sections(rules)};
    case Topic::saints: return {topic, saints_sections(rules)};
    case Topic::timeline: break;
  }
  return {topic, timeline_sections(rules)};
}

}  // namespace steward::rulebook
