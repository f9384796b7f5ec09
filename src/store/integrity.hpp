#pragma once

#include "store/database.hpp"

namespace steward::store {

// Checks every page, constraint and foreign key. Throws an Error for the first fault.
void require_intact(Database& database);

}  // namespace steward::store
