// Helpers for the commands that make a file.
#pragma once

#include "cli/call.hpp"
#include "views/made_file.hpp"

namespace steward::cli {

// Writes the file to the path of -o or `saved_as`, or else to standard output. Its diagnostics go to standard
// error, or into the JSON with --json.
Exit deliver(Call& call, views::MadeFile file, formats::FileType type);

// Returns the table as the bytes of a CSV or .xlsx file.
std::string table_bytes(const Table& table, formats::FileType type);

}  // namespace steward::cli
