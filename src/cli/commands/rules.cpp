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
  return call.answer(rules_asked_for(call, ByDefault::every_topic));
}

}  // namespace

views::RuleList rules_asked_for(const Call& call, ByDefault by_default) {
  constexpr auto all = topics.values();
  const auto subject = call.get(rules_subject);
  const auto [event, rules, game] = app::event_and_rules(call.workspace(), call.rules());
  std::vector<Topic> about(all.begin(), all.end());
  if (by_default == ByDefault::the_events_game) about = {app::topic_of(game), Topic::events};
  if (subject) about = topics_of(*subject);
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
