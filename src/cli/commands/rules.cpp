#include "cli/commands/rules.hpp"

#include "app/session.hpp"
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
  auto session = app::Session::if_any(call.workspace());
  return session ? views::rule_list(about, session->event().rules.with(call.rules()), session->event().name)
                 : views::rule_list(about, call.rules(), std::nullopt);
}

Commands rules_commands() {
  return {{.name = "rules",
           .summary = "List the rules in force: printed, rulings and house rules",
           .optional = {rules_subject},
           .examples = {"steward rules revival", "steward rules revival --rule winner-by=value"},
           .run = list_rules,
           .output = Command::Output::table}};
}

}  // namespace steward::cli
