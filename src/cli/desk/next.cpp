#include "cli/desk/next.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "cli/command_line.hpp"
#include "cli/desk/shorthand.hpp"
#include "tournament/schedule/next_step.hpp"
#include "tournament/schedule/schedule.hpp"

namespace steward::cli {
namespace {

Suggestion step_at_desk(const tournament::Event& event) {
  return event.finished && !event.is_log() && event.rounds_paired() > 0
             ? suggest("print results").with("open")
             : next_step(event);
}

bool needs_typing(const Suggestion& step) {
  return step.command == "report" || std::ranges::any_of(step.arguments, &Operand::is_blank) ||
         std::ranges::any_of(step.options, [](const Suggestion::Option& option) {
           return option.value && option.value->is_blank;
         });
}

}  // namespace

std::vector<std::string> next_command(const tournament::Event& event) {
  const Suggestion step = step_at_desk(event);
  // Where a result or a name is missing, `pair` refuses and says which.
  std::vector<std::string> words = words_for(needs_typing(step) ? suggest("pair") : step, {}, {});
  if (step.arguments.empty() || needs_typing(step)) std::erase(words, "--");
  return words;
}

std::string next_line(const tournament::Event& event, const views::Style& style, bool is_for_a_person) {
  if (const auto open = open_matches(event); !open.empty()) {
    const tournament::Match& match = event[open.front()];
    return fmt::format("type the result of table {}, like {}", *match.table,
                       example_slip(event.game(), *match.table, match.seats.size()));
  }
  const Suggestion step = step_at_desk(event);
  return style.spell(step) + (is_for_a_person && !needs_typing(step) ? " (or just type next)" : "");
}

}  // namespace steward::cli
