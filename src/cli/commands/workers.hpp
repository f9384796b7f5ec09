#pragma once

#include <string>

#include "analysis/parallel.hpp"
#include "cli/call.hpp"

namespace steward::cli {

inline constexpr Number threads{"--threads", 1, 1024,
                                "How many calculations to run at once. Default: one for each processor core"};

// Returns the workers that --threads asks for, with a progress bar labelled `doing`.
inline analysis::Workers workers_of(const Call& call, std::string doing) {
  return {call.get(threads).value_or(0), Call::progress(std::move(doing))};
}

}  // namespace steward::cli
