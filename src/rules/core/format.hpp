// The formats of Rise of Revival, and the possible verdicts of a deck check.
#pragma once

#include "base/keywords.hpp"

namespace steward::revival {

enum class Format { basic, competitive };
inline constexpr auto format_names = keywords<Format>("basic", "competitive");
inline constexpr auto format_titles = keywords<Format>("Basic", "Competitive");

enum class DeckVerdict { legal, illegal, unchecked, unreadable };
inline constexpr auto deck_verdicts = keywords<DeckVerdict>("legal", "illegal", "unchecked", "unreadable");

}  // namespace steward::revival
