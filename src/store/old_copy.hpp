#pragma once

#include <string>
#include <string_view>

namespace steward::store {

// Keeps a database's bytes beside it before they are replaced, and returns the copy's path:
// "steward.LABEL.db". It never replaces a different file, and throws an Error if the copy cannot be written.
std::string keep_old_copy(const std::string& database, const std::string& label, std::string_view bytes);

}  // namespace steward::store
