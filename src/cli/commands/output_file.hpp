// What the commands that make a file share.
#pragma once

#include "cli/call.hpp"
#include "views/made_file.hpp"

namespace steward::cli {

// To output_file or standard output, with the diagnostics on standard error.
Exit deliver(Call& call, views::MadeFile file, formats::FileType type);

// Before a file that people write in is replaced: keeps a copy of it, and says so.
void spare_work_in(const std::string& path, std::string_view replacement, Diagnostics& notes);

// As CSV or .xlsx.
std::string table_bytes(const Table& table, formats::FileType type);

}  // namespace steward::cli
