// Converts the values of cells to and from the way that .xlsx stores them.
#pragma once

#include <string>
#include <string_view>

namespace steward::formats::xlsx {

// In .xlsx, a character that XML cannot hold is written as an escape such as _x000D_. So is the underscore of
// text that looks like an escape. unescaped() decodes all escapes; escaped() protects only such underscores.
std::string unescaped(std::string_view text);
std::string escaped(std::string_view text);

// Dates and times are stored as numbers of days. Only a cell's number format tells them from plain numbers.
enum class Shown { number, date, time };
Shown built_in_format(int id);
Shown custom_format(std::string_view code);

enum class Epoch { year_1900, year_1904 };
std::string text_of(double value, Shown shown, Epoch epoch);

}  // namespace steward::formats::xlsx
