// Options and helpers for every command that sets up SAINTS.
#pragma once

#include <vector>

#include "cli/call.hpp"
#include "views/saints/setup.hpp"

namespace steward::cli {

// Returns the set-up's parameters. All are optional, because either the number of players or their names will
// do.
std::vector<Parameter> saints_setup_parameters();

views::SaintsSetup saints_setup(Call& call);

}  // namespace steward::cli
