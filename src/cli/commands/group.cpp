#include "app/event/players.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/event_options.hpp"
#include "views/event/groups.hpp"

namespace steward::cli {
namespace {

constexpr Text from{"FROM", "", "The group that ends"};
constexpr Text into{"INTO", "", "The group that its players join, or a new name for it"};

}  // namespace

Commands group_commands() {
  return {
      {.name = "group list",
       .summary = "List the groups with their players, and point out those that look alike",
       .examples = {"steward group list"},
       .run = [](Call& call) { return call.answer(views::GroupList{app::read_event(scope_of(call))}); },
       .output = Command::Output::table},
      {.name = "group merge",
       .summary = "Make one group of two, such as two spellings of a church",
       .required = {from, into},
       .examples = {"steward group merge \"St Marys\" \"St Mary's\""},
       .run =
           [](Call& call) {
             return call.answer(app::merge_groups(scope_of(call), *call.get(from), *call.get(into)));
           }},
  };
}

}  // namespace steward::cli
