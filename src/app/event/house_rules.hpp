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
};

// The event's own house rules, if there is an event, with `given` on top.
RulesInForce event_and_rules(const Workspace& workspace, const HouseRules& given);

// The event whose house rules bear on a command about `game`, which obeys only the rules for which `matters`
// is true: the named event, else one that is running. A note names the rules that come from an event that was
// not named. If running events disagree, it asks which is meant.
RulesInForce event_in_force(const Workspace& workspace, events::EventGame game,
                            const std::function<bool(Rule)>& matters);

// Whether --event names an event that is not there yet, which `record` would start.
bool names_a_missing_event(const Workspace& workspace);

// The chapter of the rules for an event's game.
Topic topic_of(events::EventGame game);

}  // namespace steward::app
