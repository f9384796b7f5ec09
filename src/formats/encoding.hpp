// From a file's bytes to text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/diagnostic.hpp"

namespace steward::formats {

inline constexpr std::string_view sqlite_signature{"SQLite format 3\0", 16};
inline constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

struct TextFile {
  std::string name;  // as the user gave it, for messages
  std::string text;
  std::string encoding;  // empty unless it was read in the stated one

  Place at(int line = 0) const { return {name, line}; }
};

// The encoding that the user has stated for files that are not UTF-8. Files name other files, so it holds for
// all that are read while this object exists, as a locale does.
class StatedEncoding {
 public:
  // Throws an Error for an unknown name. With no name, the one that was stated before still holds.
  explicit StatedEncoding(const std::optional<std::string>& name);
  StatedEncoding(const StatedEncoding&) = delete;
  StatedEncoding& operator=(const StatedEncoding&) = delete;
  ~StatedEncoding();

 private:
  std::optional<std::size_t> before_;
};

// The code of the question that decode asks about a file that is not UTF-8.
inline constexpr const char* unknown_encoding = "encoding";

// Reads UTF-8, UTF-16 with its byte-order mark, or the stated encoding, with any line ends. Throws an Error
// that asks for the encoding, or that says what the bytes are instead (a workbook, a PDF) and how to save
// them as text.
TextFile decode(std::string name, std::string_view bytes);

}  // namespace steward::formats
