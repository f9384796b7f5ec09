#include "cli/commands/rules.hpp"

#include "app/event/house_rules.hpp"
#include "base/prose.hpp"
#include "cli/commands/commands.hpp"

namespace steward::cli {
namespace {

std::vector<Topic> topics_of(Subject subject) {
  if (subject == Subject::church_history) return {Topic::saints, Topic::timeline};
  return {topics.find(subjects[subject]).value()};
}

constexpr Text search{"--search", "WORD",
                      "Show only the rules that contain this word, or all of these words"};

Exit list_rules(Call& call) {
  views::RuleList list = rules_asked_for(call, ByDefault::every_topic);
  const auto words = call.get(search);
  if (!words) return call.answer(list);
  for (rulebook::Chapter& chapter : list.chapters) chapter = narrowed(std::move(chapter), *words);
  std::erase_if(list.chapters, [](const rulebook::Chapter& chapter) { return chapter.sections.empty(); });
  if (!list.chapters.empty()) return call.answer(list);
  throw refused("no-rule", "no rule mentions " + in_quotes(*words), "try another word, or only its start");
}

}  // namespace

views::RuleList rules_asked_for(const Call& call, ByDefault by_default) {
  constexpr auto all = topics.values();
  const auto subject = call.get(rules_subject);
  const app::RulesInForce in_force = app::event_and_rules(call.workspace(), call.rules());
  std::vector<Topic> about(all.begin(), all.end());
  if (by_default == ByDefault::the_events_game) about = {app::topic_of(in_force.game), Topic::events};
  if (subject) about = topics_of(*subject);
  return views::rule_list(about, in_force.rules, in_force.event);
}

app::RulesInForce event_in_force(const Call& call, events::EventGame game) {
  // A rule given with --rule overrides any event's, so no event is consulted for it.
  return app::event_in_force(call.workspace(), game, [&](Rule rule) {
    return call.obeys(rule) && !call.rules().chosen().contains(rule);
  });
}

HouseRules rules_to_record_under(const Call& call, events::EventGame game) {
  return app::names_a_missing_event(call.workspace()) ? HouseRules() : event_in_force(call, game).rules;
}

Commands rules_commands() {
  return {{.name = "rules",
           .summary = "List the printed rules, our rulings and your house rules",
           .optional = {rules_subject, search},
           .examples = {"steward rules revival", "steward rules --search disaster",
                        "steward rules revival --rule winner-by=value"},
           .run = list_rules,
           .uses = uses::event | uses::every_rule,
           .output = Command::Output::table}};
}

}  // namespace steward::cli
