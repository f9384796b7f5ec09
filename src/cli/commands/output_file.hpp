// What the commands that make a file share.
#pragma once

#include "cli/call.hpp"
#include "views/made_file.hpp"

namespace steward::cli {

inline constexpr Text output_file{"-o,--output", "FILE", "Write to this file instead of standard output"};

// To output_file or standard output, with the diagnostics on standard error.
Exit deliver(Call& call, views::MadeFile file);

}  // namespace steward::cli
