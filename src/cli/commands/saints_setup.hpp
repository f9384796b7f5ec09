// For every command that sets up SAINTS.
#pragma once

#include <vector>

#include "cli/call.hpp"
#include "views/saints/setup.hpp"

namespace steward::cli {

// All optional: either the number of players or their names will do.
std::vector<Parameter> saints_setup_parameters();

views::SaintsSetup saints_setup(Call& call);

}  // namespace steward::cli
