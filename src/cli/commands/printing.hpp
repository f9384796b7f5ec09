// Options and helpers that the `print` commands share.
#pragma once

#include "cli/call.hpp"
#include "views/made_file.hpp"

namespace steward::cli {

inline constexpr Text html_file{output_file.name, "FILE",
                                "The .html or .pdf file to save. Default: a file named after the page and "
                                "its event, or standard output if that is redirected"};
inline constexpr Flag open_flag{"--open", "Open the page as soon as it is made"};

// Writes the page to its file or to standard output, and opens it if --open was given.
Exit hand_over(Call& call, views::MadeFile file);

// Returns the name for a page that -o does not name, such as "packet.html". The event and the division are
// part of it wherever another's page could have the same name.
std::string usual_file_name(const Call& call, const views::MadeFile& file);

Command board_command();

}  // namespace steward::cli
