#include "app/event/names.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/event_options.hpp"
#include "views/event/groups.hpp"

namespace steward::cli {
namespace {

constexpr Texts from{"FROM", "", "The groups to move the players out of"};
constexpr Flag in_all_events{"--all-events",
                             "Merge the groups in every event, so that the season counts them as one"};
constexpr Text into{"INTO", "", "The group to move the players into: an existing group or a new name"};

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
       .summary = "List the groups and their players, and point out group names that look alike",
       .examples = {"steward group list"},
       .run = [](Call& call) { return call.answer(views::GroupList{app::read_event(scope_of(call))}); },
       .output = Command::Output::table},
      {.name = "group merge",
       .writes = true,
       .summary = "Merge several groups into one, such as different spellings of one church",
       .required = {from, into},
       .optional = {in_all_events},
       .examples = {"steward group merge \"St Marys\" \"St Mary's\""},
       .run = merge},
  };
}

}  // namespace steward::cli
