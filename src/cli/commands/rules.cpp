#include "cli/commands/rules.hpp"

#include "app/event/house_rules.hpp"
#include "cli/commands/commands.hpp"

namespace steward::cli {
namespace {

std::vector<Topic> topics_of(Subject subject) {
  if (subject == Subject::church_history) return {Topic::saints, Topic::timeline};
  return {topics.find(subjects[subject]).value()};
}

Exit list_rules(Call& call) {
  constexpr auto all = topics.values();
  return call.answer(rules_asked_for(call, {all.begin(), all.end()}));
}

}  // namespace

views::RuleList rules_asked_for(const Call& call, const std::vector<Topic>& by_default) {
  const auto subject = call.get(rules_subject);
  const std::vector<Topic> about = subject ? topics_of(*subject) : by_default;
  const auto [event, rules] = app::event_and_rules(call.workspace(), call.rules());
  return views::rule_list(about, rules, event);
}

Commands rules_commands() {
  return {{.name = "rules",
           .summary = "List the rules in force: printed, rulings and house rules",
           .optional = {rules_subject},
           .examples = {"steward rules revival", "steward rules revival --rule winner-by=value"},
           .run = list_rules,
           .uses = uses::event | uses::every_rule,
           .output = Command::Output::table}};
}

}  // namespace steward::cli
