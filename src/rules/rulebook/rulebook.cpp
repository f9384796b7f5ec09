#include "rules/rulebook/rulebook.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/names.hpp"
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

Chapter narrowed(Chapter chapter, std::string_view words) {
  constexpr std::size_t shortest_plural = 4;
  std::vector<std::string> stems = words_in(words);
  for (std::string& stem : stems) {
    if (stem.size() >= shortest_plural && stem.ends_with('s')) stem.pop_back();
  }
  for (Section& section : chapter.sections) {
    std::erase_if(section.statements, [&](const Statement& statement) {
      const std::vector<std::string> own =
          words_in(fmt::format("{} {} {}", section.title, statement.text,
                               statement.switched_by ? describe(*statement.switched_by).key : ""));
      return stems.empty() || std::ranges::any_of(stems, [&](const std::string& stem) {
               return std::ranges::none_of(own,
                                           [&](const std::string& word) { return word.starts_with(stem); });
             });
    });
  }
  std::erase_if(chapter.sections, [](const Section& section) { return section.statements.empty(); });
  return chapter;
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
