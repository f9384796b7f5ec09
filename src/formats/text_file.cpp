#include "formats/text_file.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <set>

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

Error unreadable(const std::string& path, std::error_code cause) {
  const char* fix = "check its name and permissions";
  if (cause == std::errc::no_such_file_or_directory) fix = "check the name, and the folder that you are in";
  if (cause == std::errc::is_a_directory) fix = "name a file inside it";
  return bad_input("unreadable", "cannot be read: " + cause.message(), fix).at({path});
}

Error too_large(const std::string& path, std::size_t limit) {
  return bad_input("limit",
                   fmt::format("the file is larger than the limit of {} MiB", limit / limits::mebibyte),
                   "check that it is the right file")
      .at({path});
}

std::string read_all(std::FILE* file, const std::string& name, std::size_t limit) {
  std::string bytes;
  std::array<char, 16'384> block;
  while (const std::size_t size = std::fread(block.data(), 1, block.size(), file)) {
    bytes.append(block.data(), size);
    if (bytes.size() > limit) throw too_large(name, limit);
  }
  if (std::ferror(file) != 0) throw unreadable(name, {errno, std::generic_category()});
  return bytes;
}

std::string read_bytes(const std::string& path, std::size_t limit) {
  std::error_code no_size;
  if (const auto size = fs::file_size(path, no_size); !no_size && size > limit) throw too_large(path, limit);
  const File file(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) throw unreadable(path, {errno, std::generic_category()});
  return read_all(file.get(), path, limit);
}

std::vector<std::string> files_below(const std::string& folder, Words extensions) {
  constexpr std::ptrdiff_t usual_extensions = 3;
  std::vector<std::string> files;
  try {
    for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::end(entry); ++entry) {
      const std::string path = entry->path().string();
      if (entry->path().filename().string().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (!entry->is_directory() && std::ranges::count(extensions, extension_of(path)) > 0) {
        files.push_back(path);
      }
    }
  } catch (const fs::filesystem_error& failure) {
    throw unreadable(folder, failure.code());
  }
  if (files.empty()) {
    throw bad_input("no-files", "this folder holds no file to read",
                    "name the files themselves, or give a folder with files that end in " +
                        or_list({extensions.begin(),
                                 extensions.begin() + std::min(std::ssize(extensions), usual_extensions)}))
        .at({folder});
  }
  std::ranges::sort(files);
  return files;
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

TextFile read_text(const std::string& path, std::size_t limit) {
  if (path == "-") return decode("<stdin>", read_all(stdin, "<stdin>", limit));
  return decode(path, read_bytes(path, limit));
}

void write_text(const std::string& path, std::string_view text) {
  if (is_database(path)) {
    throw refused("is-database", "this is a database, so it was not overwritten", "write to another file")
        .at({path});
  }
  write_bytes(path, text);
}

void write_bytes(const std::string& path, std::string_view bytes) {
  try {
    host::replace_file(path, bytes);
  } catch (const std::system_error& failure) {
    throw bad_input("unwritable", "cannot be written: " + failure.code().message(),
                    "check that the folder exists, is yours to write in, and has room")
        .at({path});
  }
}

std::optional<std::string> keep_copy(const std::string& path, std::string_view text) {
  std::error_code absent;
  if (!fs::is_regular_file(path, absent) || is_database(path)) return std::nullopt;
  const std::string old = read_bytes(path, limits::input_bytes);
  if (old.empty() || old == text) return std::nullopt;
  std::string copy = path + ".old";
  for (int n = 2; fs::exists(copy, absent); ++n) copy = fmt::format("{}.old{}", path, n);
  write_bytes(copy, old);
  return copy;
}

std::vector<std::string> expand_folders(const std::vector<std::string>& paths, Words extensions) {
  std::vector<std::string> files;
  std::set<std::string> seen;
  for (const std::string& path : paths) {
    std::error_code left_for_the_reader;
    const bool folder = fs::is_directory(path, left_for_the_reader);
    for (std::string& file : folder ? files_below(path, extensions) : std::vector{path}) {
      if (seen.insert(fs::path(file).lexically_normal().string()).second) files.push_back(std::move(file));
    }
  }
  return files;
}

std::string extension_of(const std::string& path) {
  return unicode::encode(unicode::fold(fs::path(path).extension().string(), unicode::Accents::keep));
}

std::string beside(const std::string& file, const std::string& path) {
  const fs::path joined = fs::path(file).parent_path() / path;
  return joined == "-" ? "./-" : joined.string();
}

}  // namespace steward::formats
