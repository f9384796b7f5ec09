#include "rules/rulebook/rulebook.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "support/errors.hpp"

namespace steward::rulebook {
namespace {

std::vector<Statement> statements(Topic topic, const HouseRules& rules) {
  std::vector<Statement> all;
  for (const Section& section : chapter(topic, rules).sections)
    all.insert(all.end(), section.statements.begin(), section.statements.end());
  return all;
}

std::string other_value(const HouseRule& rule) {
  if (rule.kind == HouseRule::Kind::word) return std::string(rule.words.back());
  if (rule.kind == HouseRule::Kind::yes_no) return rule.default_value == "true" ? "false" : "true";
  if (rule.kind == HouseRule::Kind::points) return "2,1,0";
  if (rule.kind == HouseRule::Kind::tie_breaks) return "wins";
  return rule.kind == HouseRule::Kind::number ? std::to_string(rule.most - 1) : "1/4";
}

TEST(Rulebook, EachHouseRuleRewordsItsOwnStatementAndNoOther) {
  for (const HouseRule& rule : house_rule_table()) {
    SCOPED_TRACE(rule.key);
    HouseRules rules;
    rules.set(rule.key, other_value(rule));
    const auto before = statements(rule.topic, {});
    const auto after = statements(rule.topic, rules);
    ASSERT_EQ(before.size(), after.size());
    EXPECT_EQ(std::ranges::count(after, rule.rule, &Statement::switched_by), 1);
    for (std::size_t i = 0; i < after.size(); ++i) {
      EXPECT_EQ(after[i].text != before[i].text, after[i].switched_by == rule.rule);
      EXPECT_EQ(after[i].source == Source::house_rule, after[i].switched_by == rule.rule);
    }
  }
}

}  // namespace
}  // namespace steward::rulebook
