#pragma once

#include <string>
#include <string_view>

#include "base/diagnostic.hpp"

namespace steward::formats {

inline constexpr std::string_view sqlite_signature{"SQLite format 3\0", 16};

struct TextFile {
  std::string name;  // as the user gave it, for messages
  std::string text;
  Diagnostics notes;  // about its encoding

  Place at(int line = 0) const { return {name, line}; }
};

// Reads UTF-8, UTF-16 or Windows-1252, with any line ends. Throws an Error that says what the bytes are
// instead (a workbook, a PDF) and how to save them as text.
TextFile decode(std::string name, std::string_view bytes);

}  // namespace steward::formats
