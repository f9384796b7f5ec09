#pragma once

#include "store/database.hpp"

namespace steward::store {

// Reads every page, constraint and reference. Throws an Error for the first that is wrong.
void require_intact(Database& database);

}  // namespace steward::store
