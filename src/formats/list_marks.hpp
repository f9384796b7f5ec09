// What decorates the lines of a typed list, of cards or of players.
#pragma once

#include <string_view>

namespace steward::formats {

// Without a bullet or a tick box.
std::string_view without_bullet(std::string_view text);
// Also without the number of an item, such as "3." or "3)".
std::string_view without_item_mark(std::string_view text);
// Without the full stops, exclamation marks and emoji at its end.
std::string_view without_flourish(std::string_view text);

}  // namespace steward::formats
