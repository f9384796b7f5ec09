// What the commands that make a file share.
#pragma once

#include "cli/call.hpp"
#include "views/made_file.hpp"

namespace steward::cli {

// To output_file or standard output, with the diagnostics on standard error.
Exit deliver(Call& call, views::MadeFile file, formats::FileType type);

// As CSV or .xlsx.
std::string table_bytes(const Table& table, formats::FileType type);

}  // namespace steward::cli
