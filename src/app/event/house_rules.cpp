#include "app/event/house_rules.hpp"

#include <algorithm>

#include "app/event/choice.hpp"
#include "app/session.hpp"
#include "store/event_list.hpp"
#include "store/events.hpp"

namespace steward::app {
namespace {

using store::Database;

// Whether several events are running, none of them with rules of its own.
bool are_several_without_rules(Database& database) {
  EventEntries running = store::list_events(database);
  std::erase_if(running, [](const store::EventEntry& event) { return event.finished; });
  return running.size() > 1 && std::ranges::all_of(running, [&](const store::EventEntry& event) {
           return store::load_event(database, event.id).rules.chosen().empty();
         });
}

bool has_nothing_to_open(const Workspace& workspace) {
  return !workspace.event && !Database::exists(workspace.database);
}

RulesInForce rules_in(Database& database, const Workspace& workspace, const HouseRules& given) {
  const EventEntries events = store::list_events(database);
  if (events.empty() && !workspace.event) return {std::nullopt, given};
  // A log's own rules hold while it is the only event that is running.
  const Wanted wanted =
      std::ranges::count(events, false, &store::EventEntry::finished) > 1 ? Wanted::tournament : Wanted::any;
  const tournament::Event event =
      store::load_event(database, choose_event(events, workspace.event, IfAllFinished::take_latest, wanted));
  return {event.name, event.rules.with(given), event.game(), event.date};
}

}  // namespace

RulesInForce event_and_rules(const Workspace& workspace, const HouseRules& given) {
  if (has_nothing_to_open(workspace)) return {std::nullopt, given};
  Database database = open_database(workspace, store::Access::read);
  return rules_in(database, workspace, given);
}

HouseRules rules_in_force(const Workspace& workspace, const HouseRules& given) {
  if (has_nothing_to_open(workspace)) return given;
  Database database = open_database(workspace, store::Access::read);
  if (!workspace.event && are_several_without_rules(database)) return given;
  return rules_in(database, workspace, given).rules;
}

HouseRules rules_to_record_under(const Workspace& workspace) {
  if (!Database::exists(workspace.database)) return {};
  Database database = open_database(workspace, store::Access::read);
  const auto id = event_for_records(store::list_events(database), workspace.event);
  return id ? store::load_event(database, *id).rules : HouseRules();
}

Topic topic_of(events::EventGame game) {
  return topics.find(events::event_games[game]).value();
}

}  // namespace steward::app
