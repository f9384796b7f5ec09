#pragma once

#include <optional>
#include <string>

#include "app/workspace.hpp"
#include "base/date.hpp"
#include "rules/core/house_rules.hpp"
#include "rules/events.hpp"

namespace steward::app {

struct RulesInForce {
  std::optional<std::string> event;
  HouseRules rules;
  events::EventGame game = events::EventGame::revival;
  std::optional<Date> date;
};

// The event's own house rules, if there is an event, with `given` on top.
RulesInForce event_and_rules(const Workspace& workspace, const HouseRules& given);
// The same, but it does not ask which of several events is meant if the answer would change nothing.
HouseRules rules_in_force(const Workspace& workspace, const HouseRules& given);

// The event's own house rules, for a command that starts the event if it does not exist yet.
HouseRules rules_to_record_under(const Workspace& workspace);

// The chapter of the rules for an event's game.
Topic topic_of(events::EventGame game);

}  // namespace steward::app
