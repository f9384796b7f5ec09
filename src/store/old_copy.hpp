#pragma once

#include <string>
#include <string_view>

namespace steward::store {

// Keeps a database's bytes beside it before a migration, as "steward.schema-1.db". It never replaces a
// different file, and throws an Error if the copy cannot be written.
void keep_old_copy(const std::string& database, int version, std::string_view bytes);

}  // namespace steward::store
