// Match sheets. steward-sheet(5) and schemas/sheet.schema.json describe the format.
#pragma once

#include <string>

#include "formats/text_file.hpp"
#include "rules/revival/sheet.hpp"

namespace steward::formats {

// Reads a match sheet. Throws an Error for a file that is not one. The referee, not this function, checks
// whether its plays are legal.
revival::Sheet read_sheet(const TextFile& file);
std::string write_sheet(const revival::Sheet& sheet);

}  // namespace steward::formats
