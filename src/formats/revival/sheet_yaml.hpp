// Match sheets. steward-sheet(5) and schemas/sheet.schema.json describe the format.
#pragma once

#include <string>

#include "formats/text_file.hpp"
#include "rules/revival/sheet.hpp"

namespace steward::formats {

// Throws an Error for a file that is not a sheet. Whether its plays are legal is the referee's business.
revival::Sheet read_sheet(const TextFile& file);
std::string write_sheet(const revival::Sheet& sheet);

}  // namespace steward::formats
