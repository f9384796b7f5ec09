#include "store/old_copy.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "host/paths.hpp"
#include "host/system.hpp"

namespace steward::store {
namespace {

namespace fs = std::filesystem;
using host::as_path;
using host::as_text;

constexpr std::string_view upgrade_label = "schema-";
constexpr std::string_view restore_label = "before-restore-";

bool holds(const std::string& path, std::string_view bytes) {
  if (!fs::is_regular_file(as_path(path)) || fs::file_size(as_path(path)) != bytes.size()) return false;
  host::read_file(path, [&](std::string_view part) {
    const bool is_same = bytes.starts_with(part);
    if (is_same) bytes.remove_prefix(part.size());
    return is_same;
  });
  return bytes.empty();
}

std::string keep_old_copy(const std::string& database, const std::string& label, std::string_view bytes) {
  const std::string stem = fmt::format("{}.{}", as_text(as_path(database).replace_extension()), label);
  std::string path = stem + ".db";
  try {
    for (int n = 2; fs::exists(as_path(path)); ++n) {
      if (holds(path, bytes)) return path;  // an interrupted command already made this copy
      path = fmt::format("{}-{}.db", stem, n);
    }
    host::replace_file(path, bytes);
  } catch (const std::system_error& failure) {
    throw bad_input(
        "unwritable",
        fmt::format(
            "a copy of the database must be kept first, but {} cannot be written ({}); nothing was changed",
            path, failure.code().message()),
        "make some room beside it, or copy it elsewhere and give it with " + option("db"));
  }
  // The copy holds the same players' names, so it gets the database's permissions. A failure is ignored, as a
  // memory stick may have no permissions to set.
  std::error_code unsupported;
  fs::permissions(as_path(path), fs::status(as_path(database), unsupported).permissions(), unsupported);
  return path;
}

}  // namespace

std::string keep_upgrade_copy(const std::string& database, int schema, std::string_view bytes) {
  return keep_old_copy(database, fmt::format("{}{}", upgrade_label, schema), bytes);
}

std::string keep_restore_copy(const std::string& database, std::string_view bytes) {
  return keep_old_copy(database, fmt::format("{}{}", restore_label, host::time_stamp()), bytes);
}

std::optional<OwnCopy> as_own_copy(const std::string& path) {
  if (as_path(path).extension() != ".db") return std::nullopt;
  const fs::path name = as_path(path).stem();
  const std::string ending = as_text(name.extension());
  const auto has_label = [&](std::string_view label) {
    return ending.find(label) == 1 && ending.size() > label.size() + 1 &&
           ending.find_first_not_of("0123456789-", label.size() + 1) == std::string::npos;
  };
  if (has_label(upgrade_label)) return OwnCopy{OwnCopy::KeptBy::upgrade, as_text(name.stem())};
  if (has_label(restore_label)) return OwnCopy{OwnCopy::KeptBy::restore, as_text(name.stem())};
  return std::nullopt;
}

}  // namespace steward::store
