#include "formats/text_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/prose.hpp"
#include "base/random.hpp"
#include "base/unicode.hpp"
#include "formats/encoding.hpp"
#include "host/paths.hpp"
#include "host/system.hpp"

namespace steward::formats {
namespace {

namespace fs = std::filesystem;
using host::as_path;
using host::as_text;

Error too_large(const std::string& path, std::size_t limit) {
  return bad_input("limit",
                   fmt::format("the file is larger than the limit of {} MiB", limit / limits::mebibyte),
                   "check that it is the right file")
      .at({path});
}

Error held_open(const char* code, const char* action, const std::string& path) {
  return bad_input(code,
                   fmt::format("cannot be {} while another program, such as Excel, has it open", action),
                   "close it there, then try again")
      .at({path});
}

bool is_database(const std::string& path) {
  std::error_code absent;
  if (!fs::is_regular_file(as_path(path), absent)) return false;
  bool is_signed = false;
  try {
    host::read_file(path, [&](std::string_view start) {
      is_signed = start.starts_with(sqlite_signature);
      return false;
    });
  } catch (const std::system_error&) {
    return false;  // the attempt to write the file will report the problem
  }
  return is_signed;
}

std::string checksum_comment(std::string_view page) {
  return fmt::format("<!-- steward {:016x} -->\n", number(derive(Seed{}, page)));
}

bool needs_backup(const std::string& path, std::string_view replacement) {
  constexpr std::size_t largest_compared = 64 * limits::mebibyte;
  std::error_code absent;
  if (!fs::is_regular_file(as_path(path), absent)) return false;
  if (fs::file_size(as_path(path), absent) > largest_compared) return true;
  std::string old;
  try {
    host::read_file(path, [&](std::string_view part) { return !old.append(part).empty(); });
  } catch (const std::system_error&) {
    return true;  // the attempt to copy the file will report the problem
  }
  const std::string_view page = std::string_view(old).substr(0, old.size() - checksum_comment("").size());
  return !old.empty() && old != replacement && !old.ends_with(checksum_comment(page));
}

std::string copy_beside(const std::string& path) {
  std::error_code failure;
  std::string copy = path + ".old";
  for (int n = 2; fs::exists(fs::symlink_status(as_path(copy), failure)); ++n)
    copy = fmt::format("{}.old{}", path, n);
  if (fs::copy_file(as_path(path), as_path(copy), failure)) return copy;
  const std::string cause = failure.message();
  fs::remove(as_path(copy), failure);
  throw bad_input("unwritable", "cannot be written, as no copy of what it holds could be made: " + cause,
                  "close it in any program that has it open, such as Excel; write to another file; or add " +
                      option("force") + " to replace it without a copy")
      .at({path});
}

}  // namespace

RawFile read_bytes(const std::string& path, const std::function<std::size_t(std::string_view)>& limit_for) {
  RawFile raw{path == "-" ? "<stdin>" : path};
  const auto keep = [&](std::string_view part) {
    raw.bytes += part;
    if (const std::size_t limit = limit_for(raw.bytes); raw.bytes.size() > limit)
      throw too_large(raw.name, limit);
    return !part.empty();
  };
  try {
    if (path != "-") host::read_file(path, keep);
    for (bool more = path == "-"; more;) more = keep(host::read_input());
  } catch (const std::system_error& failure) {
    throw unreadable(raw.name, failure.code());
  }
  return raw;
}

TextFile read_text(const std::string& path, std::size_t limit) {
  const RawFile raw = read_bytes(path, [limit](std::string_view) { return limit; });
  return decode(raw.name, raw.bytes);
}

void refuse_if_database(const std::string& path) {
  if (!is_database(path)) return;
  throw refused("is-database", "this is a database, so it was not overwritten", "write to another file")
      .at({path});
}

void write_text(const std::string& path, std::string_view text) {
  refuse_if_database(path);
  write_bytes(path, text);
}

void write_bytes(const std::string& path, std::string_view bytes) {
  try {
    host::replace_file(path, bytes);
  } catch (const std::system_error& failure) {
    if (failure.code() == std::errc::device_or_resource_busy) throw held_open("unwritable", "replaced", path);
    throw bad_input("unwritable", "cannot be written: " + failure.code().message(),
                    failure.code() == std::errc::permission_denied
                        ? "the file or its folder is read-only; write to another"
                        : "check that the folder exists, is yours to write in, and has room")
        .at({path});
  }
}

std::string with_checksum(std::string page) {
  page += checksum_comment(page);
  return page;
}

std::optional<std::string> write_text_keeping_old(const std::string& path, std::string_view text) {
  refuse_if_database(path);
  const std::optional<std::string> copy =
      needs_backup(path, text) ? std::optional(copy_beside(path)) : std::nullopt;
  try {
    write_bytes(path, text);
  } catch (const Error&) {
    std::error_code ignored;
    if (copy) fs::remove(as_path(*copy), ignored);
    throw;
  }
  return copy;
}

std::string file_name_of(const std::string& path) {
  return as_text(as_path(path).filename());
}

std::string extension_of(const std::string& path) {
  return unicode::encode(unicode::fold(as_text(as_path(path).extension()), unicode::Accents::keep));
}

std::string inside(const std::string& folder, const std::string& path) {
  constexpr char native = fs::path::preferred_separator;
  std::string joined = as_text(as_path(folder) / as_path(path));
  if (folder.find(native) == std::string::npos) std::ranges::replace(joined, native, '/');
  return joined;
}

std::string beside(const std::string& file, const std::string& path) {
  const std::string joined = inside(as_text(as_path(file).parent_path()), path);
  return joined == "-" ? "./-" : joined;
}

Error unreadable(const std::string& path, std::error_code cause) {
  if (cause == std::errc::device_or_resource_busy) return held_open("unreadable", "read", path);
  const char* fix = "check its name and permissions";
  if (cause == std::errc::no_such_file_or_directory) fix = "check the name, and the folder that you are in";
  if (cause == std::errc::is_a_directory) fix = "name a file inside it";
  return bad_input("unreadable", "cannot be read: " + cause.message(), fix).at({path});
}

}  // namespace steward::formats
