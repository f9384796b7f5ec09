// Turns SQLite's failures into Errors that an organiser can act on.
#pragma once

#include <string_view>

#include "base/error.hpp"

namespace steward::store {

Error explain_failure(int sqlite_code, std::string_view sqlite_message);
Error damaged(std::string_view detail);
Error not_ours();

}  // namespace steward::store
