#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/workspace.hpp"
#include "base/date.hpp"
#include "rules/core/events.hpp"
#include "rules/core/house_rules.hpp"

namespace steward::app {

struct RulesInForce {
  std::optional<std::string> event;
  HouseRules rules;
  events::EventGame game = events::EventGame::revival;
  std::optional<Date> date;
  std::vector<std::string> catalogs;
};

// Returns the event that the command is about, if there is one, and its house rules as overridden by `given`.
RulesInForce event_and_rules(const Workspace& workspace, const HouseRules& given);

// Returns the event whose house rules apply to a command about `game`: the named event, or else an unfinished
// one. `matters` says which rules the command obeys. If the event was not named, a note lists the rules taken
// from it. If unfinished events differ in those rules, this throws an Error that asks which event is meant.
RulesInForce event_in_force(const Workspace& workspace, events::EventGame game,
                            const std::function<bool(Rule)>& matters);

// Returns whether --event names an event that does not exist yet, which `record` would start.
bool names_a_missing_event(const Workspace& workspace);

// Returns the topic of the rules reference that covers this game.
Topic topic_of(events::EventGame game);

}  // namespace steward::app
