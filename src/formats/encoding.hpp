// Decodes a file's bytes to UTF-8 text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/diagnostic.hpp"

namespace steward::formats {

inline constexpr std::string_view sqlite_signature{"SQLite format 3\0", 16};
inline constexpr std::string_view utf8_bom = "\xEF\xBB\xBF";

struct TextFile {
  std::string name;  // as the user gave it, for messages
  std::string text;
  std::string encoding;  // the StatedEncoding that it was converted from, or empty

  Place at(int line = 0) const { return {name, line}; }
};

// Sets the encoding that the user has stated for files that are not UTF-8. One file can refer to others, so,
// like a locale, the setting applies to every file that is read while this object exists.
class StatedEncoding {
 public:
  // Throws an Error for an unknown name. With no name, the previously stated encoding stays in force.
  explicit StatedEncoding(const std::optional<std::string>& name);
  StatedEncoding(const StatedEncoding&) = delete;
  StatedEncoding& operator=(const StatedEncoding&) = delete;
  ~StatedEncoding();

 private:
  std::optional<std::size_t> before_;
};

// The error code of the question that decode() throws for a file that is not UTF-8.
inline constexpr const char* unknown_encoding = "encoding";

// Decodes UTF-8, UTF-16 with a byte-order mark, or the stated encoding, and converts all line endings to
// "\n". For other bytes, throws an Error that asks for the encoding, or that says what the file is (a
// workbook, a PDF) and how to save it as text.
TextFile decode(std::string name, std::string_view bytes);

}  // namespace steward::formats
