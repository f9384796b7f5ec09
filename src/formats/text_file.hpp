// The one way in for every file that people write: whatever its encoding and line ends, the rest of the
// program sees UTF-8 with "\n".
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

// "-" is standard input. Throws an Error if the file is missing, larger than `limit`, or not text.
TextFile read_text(const std::string& path, std::size_t limit = limits::input_bytes);

struct RawFile {
  std::string name;
  std::string bytes;
};

// The same without decoding, for a file whose first bytes decide its limit.
RawFile read_bytes(const std::string& path, const std::function<std::size_t(std::string_view)>& limit_for);

// Throws an Error if there is a database at this path.
void spare_database(const std::string& path);

// Both replace the file in one step. Text never replaces a database.
void write_bytes(const std::string& path, std::string_view bytes);
void write_text(const std::string& path, std::string_view text);

// As write_text, but first copies what the file holds to a free name beside it, and returns that name. There
// is no copy if nothing would be lost: the file is empty, holds this text already, or is a page with its
// checksum intact.
std::optional<std::string> write_text_keeping_old(const std::string& path, std::string_view text);

// Ends a web page with a comment that holds its checksum, so that it can later be told from an edited one.
std::string with_checksum(std::string page);

// Without its folder.
std::string file_name_of(const std::string& path);
// In lower case, with its dot.
std::string extension_of(const std::string& path);

// Joins them with a slash, which every system takes, unless the folder was typed with the system's own mark.
std::string inside(const std::string& folder, const std::string& path);

// A path that a file mentions, which is relative to that file's own folder.
std::string beside(const std::string& file, const std::string& path);

Error unreadable(const std::string& path, std::error_code cause);

}  // namespace steward::formats
