// Returns the round-robin stage, in which everybody meets everybody in their pool once in each cycle.
#pragma once

#include "tournament/schedule/stage.hpp"

namespace steward::tournament::round_robin {

const Stage& stage();

}  // namespace steward::tournament::round_robin
