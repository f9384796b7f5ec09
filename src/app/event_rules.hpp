#pragma once

#include "app/workspace.hpp"
#include "rules/core/house_rules.hpp"

namespace steward::app {

// The event's own house rules, if there is an event, with `given` on top.
HouseRules rules_in_force(const Workspace& workspace, const HouseRules& given);

// The event's own house rules, for a command that starts the event if it does not exist yet.
HouseRules rules_to_record_under(const Workspace& workspace);

}  // namespace steward::app
