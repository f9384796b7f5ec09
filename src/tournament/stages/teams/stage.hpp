// Group against group.
#pragma once

#include "tournament/schedule/stage.hpp"

namespace steward::tournament::teams {

const Stage& stage();

}  // namespace steward::tournament::teams
