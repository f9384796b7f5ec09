#pragma once

#include <string_view>

namespace steward::host {

std::string_view version();

}  // namespace steward::host
