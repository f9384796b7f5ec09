#include "app/session.hpp"
#include "cli/call.hpp"
#include "cli/commands/commands.hpp"
#include "views/rule_list.hpp"

namespace steward::cli {
namespace {

// The Topics, and then the box that holds two of them.
enum class Subject { revival, events, commission, saints, timeline, church_history };
constexpr auto subjects =
    keywords<Subject>("revival", "events", "commission", "saints", "timeline", "church-history");
constexpr Choice<Subject> game{"GAME", "", subjects, "One game, or `events`; else all"};

std::vector<Topic> topics_of(std::optional<Subject> subject) {
  constexpr auto all = topics.values();
  if (!subject) return {all.begin(), all.end()};
  if (subject == Subject::church_history) return {Topic::saints, Topic::timeline};
  return {topics.find(subjects[*subject]).value()};
}

Exit list_rules(Call& call) {
  const std::vector<Topic> about = topics_of(call.get(game));
  auto session = app::Session::if_any(call.workspace());
  call.show(session
                ? views::rule_list(about, session->event().rules.with(call.rules()), session->event().name)
                : views::rule_list(about, call.rules(), std::nullopt));
  return Exit::done;
}

}  // namespace

Commands rules_commands() {
  return {{.name = "rules",
           .summary = "List the rules in force: printed, rulings and house rules",
           .optional = {game},
           .examples = {"steward rules revival", "steward rules revival --rule winner-by=value"},
           .run = list_rules,
           .output = Command::Output::table}};
}

}  // namespace steward::cli
