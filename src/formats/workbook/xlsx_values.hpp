// How .xlsx spells what is in a cell.
#pragma once

#include <string>
#include <string_view>

namespace steward::formats::xlsx {

// A character that XML cannot hold is written as _x000D_, and so is the underscore of text that looks like
// that.
std::string unescaped(std::string_view text);
std::string escaped(std::string_view text);

// Dates and times are numbers of days, and only their format tells.
enum class Shown { number, date, time };
Shown built_in_format(int id);
Shown custom_format(std::string_view code);

enum class Epoch { year_1900, year_1904 };
std::string text_of(double value, Shown shown, Epoch epoch);

}  // namespace steward::formats::xlsx
