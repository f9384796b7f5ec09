#pragma once

#include "app/dialogue.hpp"
#include "cli/call.hpp"

namespace steward::cli {

// Returns a dialogue on the standard streams. It speaks on standard error if the result is to be JSON, and
// shows each piped answer after its prompt.
app::Dialogue dialogue_for(const Call& call);

}  // namespace steward::cli
