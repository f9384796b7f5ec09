#include "app/event_rules.hpp"

#include "app/session.hpp"

namespace steward::app {

HouseRules rules_in_force(const Workspace& workspace, const HouseRules& given) {
  auto session = Session::if_any(workspace);
  return session ? session->event().rules.with(given) : given;
}

}  // namespace steward::app
