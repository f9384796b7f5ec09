// Strips bullets, item numbers and other decoration from the lines of a typed list of cards or players.
#pragma once

#include <string_view>

namespace steward::formats {

// Returns the text without its leading bullets or tick box.
std::string_view without_bullet(std::string_view text);
// Like without_bullet, but also removes an item number such as "3." or "3)".
std::string_view without_item_mark(std::string_view text);
// Returns the text without the full stops, exclamation marks and emoji at its end.
std::string_view without_trailing_marks(std::string_view text);

}  // namespace steward::formats
