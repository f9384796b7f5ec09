#pragma once

#include "base/short_names.hpp"
#include "cli/call.hpp"

namespace steward::cli {

inline constexpr Choice names_option{"--names", "STYLE", name_styles,
                                     "How much of each name to show: Ann Lee, Ann L. or Ann"};

inline NameStyle names_of(const Call& call) {
  return call.get(names_option).value_or(NameStyle::full);
}

}  // namespace steward::cli
