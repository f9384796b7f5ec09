// The copies that an upgrade and a restore keep beside a database.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace steward::store {

// These save a database's bytes before they are replaced, and return the copy's path: "steward.schema-2.db"
// or "steward.before-restore-TIME.db". They never overwrite a different file, and throw an Error if the copy
// cannot be written.
std::string keep_upgrade_copy(const std::string& database, int schema, std::string_view bytes);
std::string keep_restore_copy(const std::string& database, std::string_view bytes);

struct OwnCopy {
  enum class KeptBy { upgrade, restore };

  KeptBy kept_by;
  std::string stem;  // the database's file name, without its extension
};

// Returns which kind of copy the file's name shows it to be, or nothing if it is not named like one.
std::optional<OwnCopy> as_own_copy(const std::string& path);

}  // namespace steward::store
