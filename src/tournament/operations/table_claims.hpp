#pragma once

#include "tournament/operations/reporting.hpp"

namespace steward::tournament {

// The part of `locate` for the games that are played at tables. A claim that names players must name just
// those who sat at one.
Located locate_table(const Event& event, const Directory& directory, const Claim& claim);

}  // namespace steward::tournament
