#include "formats/text_file.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"
#include "formats/encoding.hpp"
#include "host/system.hpp"

namespace steward::formats {
namespace {

namespace fs = std::filesystem;
using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

Error too_large(const std::string& path, std::size_t limit) {
  return bad_input("limit",
                   fmt::format("the file is larger than the limit of {} MiB", limit / limits::mebibyte),
                   "check that it is the right file")
      .at({path});
}

bool is_database(const std::string& path) {
  std::error_code absent;
  if (!fs::is_regular_file(path, absent)) return false;
  const File file(std::fopen(path.c_str(), "rb"), std::fclose);
  std::string start(sqlite_signature.size(), '\0');
  return file && std::fread(start.data(), 1, start.size(), file.get()) == start.size() &&
         start == sqlite_signature;
}

}  // namespace

RawFile read_bytes(const std::string& path, const std::function<std::size_t(std::string_view)>& limit_for) {
  const bool is_input = path == "-";
  const File file = is_input ? File(stdin, [](std::FILE*) { return 0; })
                             : File(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) throw unreadable(path, {errno, std::generic_category()});

  RawFile raw{is_input ? "<stdin>" : path};
  std::array<char, 16'384> block;
  while (const std::size_t size = std::fread(block.data(), 1, block.size(), file.get())) {
    raw.bytes.append(block.data(), size);
    if (const std::size_t limit = limit_for(raw.bytes); raw.bytes.size() > limit)
      throw too_large(raw.name, limit);
  }
  if (std::ferror(file.get()) != 0) throw unreadable(raw.name, {errno, std::generic_category()});
  return raw;
}

TextFile read_text(const std::string& path, std::size_t limit) {
  const RawFile raw = read_bytes(path, [limit](std::string_view) { return limit; });
  return decode(raw.name, raw.bytes);
}

void spare_database(const std::string& path) {
  if (!is_database(path)) return;
  throw refused("is-database", "this is a database, so it was not overwritten", "write to another file")
      .at({path});
}

void write_text(const std::string& path, std::string_view text) {
  spare_database(path);
  write_bytes(path, text);
}

void write_bytes(const std::string& path, std::string_view bytes) {
  try {
    host::replace_file(path, bytes);
  } catch (const std::system_error& failure) {
    throw bad_input("unwritable", "cannot be written: " + failure.code().message(),
                    failure.code() == std::errc::permission_denied
                        ? "the file or its folder is read-only; write to another"
                        : "check that the folder exists, is yours to write in, and has room")
        .at({path});
  }
}

std::optional<std::string> keep_copy(const std::string& path, std::string_view text) {
  std::error_code absent;
  if (!fs::is_regular_file(path, absent) || is_database(path)) return std::nullopt;
  const std::string old = read_bytes(path, [](std::string_view) { return limits::input_bytes; }).bytes;
  if (old.empty() || old == text) return std::nullopt;
  std::string copy = path + ".old";
  for (int n = 2; fs::exists(copy, absent); ++n) copy = fmt::format("{}.old{}", path, n);
  write_bytes(copy, old);
  return copy;
}

std::string extension_of(const std::string& path) {
  return unicode::encode(unicode::fold(fs::path(path).extension().string(), unicode::Accents::keep));
}

std::string beside(const std::string& file, const std::string& path) {
  const fs::path joined = fs::path(file).parent_path() / path;
  return joined == "-" ? "./-" : joined.string();
}

Error unreadable(const std::string& path, std::error_code cause) {
  const char* fix = "check its name and permissions";
  if (cause == std::errc::no_such_file_or_directory) fix = "check the name, and the folder that you are in";
  if (cause == std::errc::is_a_directory) fix = "name a file inside it";
  return bad_input("unreadable", "cannot be read: " + cause.message(), fix).at({path});
}

}  // namespace steward::formats
