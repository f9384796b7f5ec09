// Options and helpers that the `print` commands share.
#pragma once

#include "cli/call.hpp"
#include "views/made_file.hpp"

namespace steward::cli {

inline constexpr Text html_file{
    output_file.name, "FILE",
    "The .html or .pdf file to write; else standard output, or at a terminal a file named after the command"};
inline constexpr Flag open_flag{"--open", "Show the page at once"};

// Writes the page to its file or to standard output, and opens it if --open was given.
Exit hand_over(Call& call, views::MadeFile file);

}  // namespace steward::cli
