// Schema version N is what the scripts in schemas/sql/1/ to schemas/sql/N/ make. A folder that has been
// released never changes: add the next one. A new column needs a default that is right for old rows. Any
// other change to a table must also rewrite its rows in `journal`, or older changes can no longer be undone.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "store/database.hpp"

namespace steward::store {

// The scripts that lead from one version to the next.
using Migration = std::vector<std::string_view>;

std::span<const Migration> built_in_migrations();

// Returns whether a file is a steward database, judging by its first 100 bytes, which are SQLite's header.
bool is_ours(std::string_view start);

// Returns the file's schema version, or 0 for an empty file. Throws an Error if the file is another
// program's, or newer than the last of `migrations`.
int schema_version(Database& database, std::span<const Migration> migrations);

// Runs the migrations that the file lacks, inside the caller's transaction.
void migrate(Database& database, std::span<const Migration> migrations);

}  // namespace steward::store
