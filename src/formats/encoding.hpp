#pragma once

#include <string>
#include <string_view>

#include "formats/text_file.hpp"

namespace steward::formats {

inline constexpr std::string_view sqlite_signature{"SQLite format 3\0", 16};

// Reads UTF-8, UTF-16 or Windows-1252, with any line ends. Throws an Error that says what the bytes are
// instead (a workbook, a PDF) and how to save them as text.
TextFile decode(std::string name, std::string_view bytes);

}  // namespace steward::formats
