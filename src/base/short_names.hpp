// Children's names, for a page that strangers may see.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "base/keywords.hpp"

namespace steward {

enum class NameStyle { full, initial, first };
inline constexpr auto name_styles = keywords<NameStyle>("full", "initial", "first");

// "Sam Taylor" and "Calvary", of "Sam Taylor (Calvary)". The tag is empty if there is none.
std::pair<std::string, std::string> split_tag(const std::string& name);

// Changes each name to "Ann L." or "Ann", keeping as much more as tells it from the others. One person may be
// among them many times.
void shorten_names(const std::vector<std::string*>& names, NameStyle style);

}  // namespace steward
