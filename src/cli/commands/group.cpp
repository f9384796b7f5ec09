#include "app/event/names.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/event_options.hpp"
#include "views/event/groups.hpp"

namespace steward::cli {
namespace {

constexpr Texts from{"FROM", "", "The groups that end"};
constexpr Flag in_all_events{"--all-events", "In every event, as a season needs"};
constexpr Text into{"INTO", "", "The group that their players join, or a new name"};

Exit merge(Call& call) {
  if (!call.has(in_all_events))
    return call.answer(app::merge_groups(scope_of(call), call.get(from), *call.get(into)));
  call.only_uses(uses::database);
  return call.answer(app::merge_groups_everywhere(call.workspace(), call.get(from), *call.get(into)));
}

}  // namespace

Commands group_commands() {
  return {
      {.name = "group list",
       .summary = "List the groups with their players, and point out those that look alike",
       .examples = {"steward group list"},
       .run = [](Call& call) { return call.answer(views::GroupList{app::read_event(scope_of(call))}); },
       .output = Command::Output::table},
      {.name = "group merge",
       .summary = "Make one group of several, such as the spellings of a church",
       .required = {from, into},
       .optional = {in_all_events},
       .examples = {"steward group merge \"St Marys\" \"St Mary's\""},
       .run = merge},
  };
}

}  // namespace steward::cli
