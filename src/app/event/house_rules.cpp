#include "app/event/house_rules.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/event_choice.hpp"
#include "app/session.hpp"
#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "store/event_list.hpp"
#include "store/events.hpp"

namespace steward::app {
namespace {

using store::Database;

// Returns, as "key=value", each rule for which `matters` is true and whose value is not the default.
std::vector<std::string> rules_that_matter(const HouseRules& rules,
                                           const std::function<bool(Rule)>& matters) {
  std::vector<std::string> found;
  for (const auto& [rule, value] : rules.chosen()) {
    if (matters(rule) && !rules.is_default(rule))
      found.push_back(fmt::format("{}={}", describe(rule).key, value));
  }
  return found;
}

bool has_nothing_to_open(const Workspace& workspace) {
  return !workspace.event && !Database::exists(workspace.database);
}

RulesInForce rules_in(Database& database, const Workspace& workspace, const HouseRules& given) {
  const EventEntries events = store::list_events(database);
  if (events.empty() && !workspace.event) return {std::nullopt, given};
  // A log's house rules apply if it is the only unfinished event.
  const bool has_one_running =
      !workspace.event && std::ranges::count(events, false, &store::EventEntry::finished) == 1;
  const store::EventId id = choose_event(
      events, workspace.event, has_one_running ? IfAllFinished::refuse : IfAllFinished::take_latest);
  const store::EventEntry& event = *std::ranges::find(events, id, &store::EventEntry::id);
  return {event.name, store::load_rules(database, id).with(given), event.game, event.date,
          store::load_catalog_paths(database, id)};
}

}  // namespace

RulesInForce event_and_rules(const Workspace& workspace, const HouseRules& given) {
  if (has_nothing_to_open(workspace)) return {std::nullopt, given};
  Database database = open_database(workspace, store::Access::read);
  return rules_in(database, workspace, given);
}

RulesInForce event_in_force(const Workspace& workspace, events::EventGame game,
                            const std::function<bool(Rule)>& matters) {
  if (workspace.event || has_nothing_to_open(workspace)) return event_and_rules(workspace, {});
  Database database = open_database(workspace, store::Access::read);
  std::vector<RulesInForce> running;
  std::vector<RulesInForce> logs;
  for (const store::EventEntry& entry : store::list_events(database)) {
    if (entry.finished) continue;
    const HouseRules rules = store::load_rules(database, entry.id);
    if ((entry.game == game && !entry.is_log) || !rules_that_matter(rules, matters).empty())
      (entry.is_log ? logs : running)
          .push_back(
              {entry.name, rules, entry.game, entry.date, store::load_catalog_paths(database, entry.id)});
  }
  // Logs are considered only if no tournament qualifies.
  if (running.empty()) running = std::move(logs);
  if (running.empty()) return {};

  const std::vector<std::string> rules = rules_that_matter(running.back().rules, matters);
  const auto differs = [&](const RulesInForce& other) {
    return rules_that_matter(other.rules, matters) != rules;
  };
  if (std::ranges::any_of(running, differs)) {
    throw question("several-events",
                   fmt::format("{} events are unfinished, and their house rules differ", running.size()),
                   mapped(running, [](const RulesInForce& one) {
                     return WayOut{"use the rules of " + *one.event, option("event", *one.event)};
                   }));
  }
  if (std::ranges::count(running, running.back().catalogs, &RulesInForce::catalogs) < std::ssize(running))
    running.back().catalogs.clear();
  Diagnostics notes;
  if (!rules.empty())
    notes.note("house-rules", {},
               fmt::format("the house rules of {} apply: {}", *running.back().event, and_list(rules)));
  workspace.remark(notes);
  return running.back();
}

bool names_a_missing_event(const Workspace& workspace) {
  if (!workspace.event) return false;
  if (!Database::exists(workspace.database)) return true;
  Database database = open_database(workspace, store::Access::read);
  return !event_named(store::list_events(database), *workspace.event);
}

Topic topic_of(events::EventGame game) {
  return topics.find(events::event_games[game]).value();
}

}  // namespace steward::app
