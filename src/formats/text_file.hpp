// Reads and writes files. Every text file that people write is read through here: whatever its encoding and
// line endings, the rest of the program sees UTF-8 with "\n".
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "formats/encoding.hpp"

namespace steward::formats {

// Reads and decodes a file; "-" is standard input. Throws an Error if the file is missing, larger than
// `limit`, or not text.
TextFile read_text(const std::string& path, std::size_t limit = limits::input_bytes);

struct RawFile {
  std::string name;
  std::string bytes;
};

// Like read_text, but without decoding. `limit_for` returns the size limit, given the bytes read so far.
RawFile read_bytes(const std::string& path, const std::function<std::size_t(std::string_view)>& limit_for);

// Throws an Error if there is a database at this path.
void refuse_if_database(const std::string& path);

// Both functions replace the file atomically. write_text refuses to replace a database.
void write_bytes(const std::string& path, std::string_view bytes);
void write_text(const std::string& path, std::string_view text);

// Like write_text, but first copies the old file to an unused name beside it, and returns that name. No copy
// is made if nothing would be lost: the file is empty, already holds this text, or is a web page whose
// checksum shows that it was not edited.
std::optional<std::string> write_text_keeping_old(const std::string& path, std::string_view text);

// Appends a comment with a checksum to a web page, so that later edits to the page can be detected.
std::string with_checksum(std::string page);

// Returns the file's name without its folder.
std::string file_name_of(const std::string& path);
// Returns the file's extension in lower case, with its dot.
std::string extension_of(const std::string& path);

// Joins a folder and a path. The separator is a slash, which every system accepts, unless the folder was
// typed with the system's own separator.
std::string inside(const std::string& folder, const std::string& path);

// Resolves a path that `file` mentions, which is relative to that file's own folder.
std::string beside(const std::string& file, const std::string& path);

Error unreadable(const std::string& path, std::error_code cause);

}  // namespace steward::formats
