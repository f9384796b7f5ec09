// The one way in for every file that people write: whatever its encoding and line ends, the rest of the
// program sees UTF-8 with "\n".
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"

namespace steward::formats {

struct TextFile {
  std::string name;  // as the user gave it, for messages
  std::string text;

  Place at(int line = 0) const { return {name, line}; }
};

// "-" is standard input. Throws an Error if the file is missing, larger than `limit`, or not text.
TextFile read_text(const std::string& path, std::size_t limit = limits::input_bytes);

// Both replace the file in one step. Text never replaces a database.
void write_bytes(const std::string& path, std::string_view bytes);
void write_text(const std::string& path, std::string_view text);

// Before `text` replaces a file that people wrote: copies that file to a free name, and returns the name.
// Empty if there is no file, or nothing in it would be lost.
std::optional<std::string> keep_copy(const std::string& path, std::string_view text);

// Each folder among `paths` replaced by the files below it that have one of `extensions` (".yaml"), in
// order of name. Hidden files are left out, and a file named twice appears once. Throws an Error for a folder
// with no such file, which names the first three extensions.
std::vector<std::string> expand_folders(const std::vector<std::string>& paths, Words extensions);

// In lower case, with its dot.
std::string extension_of(const std::string& path);

// A path that a file mentions, which is relative to that file's own folder.
std::string beside(const std::string& file, const std::string& path);

}  // namespace steward::formats
