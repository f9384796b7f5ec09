#include "app/event_rules.hpp"

#include "app/session.hpp"
#include "rules/core/error.hpp"

namespace steward::app {

HouseRules rules_in_force(const Workspace& workspace, const HouseRules& given) {
  auto session = Session::if_any(workspace);
  return session ? session->event().rules.with(given) : given;
}

HouseRules rules_to_record_under(const Workspace& workspace) {
  if (!store::Database::exists(workspace.database)) return {};
  try {
    return rules_in_force(workspace, {});
  } catch (const Error& error) {
    if (error.cause().code != "unknown-event") throw;
    return {};
  }
}

}  // namespace steward::app
