// Everybody meets everybody in their pool, once in each cycle.
#pragma once

#include "tournament/stages/stage.hpp"

namespace steward::tournament::round_robin {

const Stage& stage();

}  // namespace steward::tournament::round_robin
