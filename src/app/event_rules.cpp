#include "app/event_rules.hpp"

#include <algorithm>

#include "app/event_choice.hpp"
#include "app/session.hpp"

namespace steward::app {
namespace {

using store::Database;

// Whether several events are running, none of them with rules of its own.
bool are_several_without_rules(const std::string& path) {
  if (!Database::exists(path)) return false;
  Database database(path, store::Access::read);
  EventEntries running = store::list_events(database);
  std::erase_if(running, [](const store::EventEntry& event) { return event.finished; });
  return running.size() > 1 && std::ranges::all_of(running, [&](const store::EventEntry& event) {
           return store::load_event(database, event.id).rules.chosen().empty();
         });
}

}  // namespace

HouseRules rules_in_force(const Workspace& workspace, const HouseRules& given) {
  // There is no need to ask which event is meant, if the answer would change nothing.
  if (!workspace.event && are_several_without_rules(workspace.database)) return given;
  auto session = Session::if_any(workspace);
  return session ? session->event().rules.with(given) : given;
}

HouseRules rules_to_record_under(const Workspace& workspace) {
  if (!Database::exists(workspace.database)) return {};
  Database database(workspace.database, store::Access::read);
  const auto id = event_for_records(store::list_events(database), workspace.event);
  return id ? store::load_event(database, *id).rules : HouseRules();
}

}  // namespace steward::app
