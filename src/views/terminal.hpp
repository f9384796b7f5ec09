// Text for a terminal. Views mark emphasis with Unicode noncharacters and never write an escape code, so
// for_terminal can replace every control character that it meets, whichever file or name it came from.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace steward::views {

inline constexpr int page_width = 80;

enum class Ink { bold, dim, red, yellow, green };
std::string ink(Ink colour, std::string_view text);

enum class Colour { off, on };
std::string for_terminal(std::string_view text, Colour colour);

int display_width(std::string_view text);

// Marks text that `wrap` must keep on one line, however long.
std::string unbroken(std::string_view text);
// Wraps text at spaces, or inside a word that is too long. Lines after the first start with `indent`.
std::string wrap(std::string_view text, int width = page_width, std::string_view indent = "");

// Formats a share from 0 to 1 as a percentage, such as "62.5%".
std::string percent(double share, int decimals = 1);

// Returns a progress line that overwrites the previous one. The line is blank when the work is done.
std::string progress_bar(std::string_view label, std::size_t done, std::size_t total);

}  // namespace steward::views
