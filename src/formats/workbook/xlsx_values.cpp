#include "formats/workbook/xlsx_values.hpp"

#include <charconv>
#include <chrono>
#include <cmath>
#include <optional>

#include <fmt/format.h>

#include "base/date.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"
#include "formats/workbook/readers.hpp"

namespace steward::formats::xlsx {
namespace {

constexpr std::size_t escape_size = std::string_view("_x000D_").size();

std::optional<char32_t> escape_at(std::string_view text) {
  if (text.size() < escape_size || !text.starts_with("_x") || text[escape_size - 1] != '_')
    return std::nullopt;
  const char* last = &text[escape_size - 1];
  std::uint32_t unit = 0;
  return std::from_chars(&text[2], last, unit, 16).ptr == last ? std::optional<char32_t>(unit) : std::nullopt;
}

std::string clock_text(long long seconds) {
  return fmt::format("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace

std::string unescaped(std::string_view text) {
  constexpr char32_t high_half = 0xD800;
  constexpr char32_t low_half = 0xDC00;
  constexpr char32_t half = 0x400;
  std::string plain;
  while (!text.empty()) {
    auto character = escape_at(text);
    if (!character) plain += text.front();
    text.remove_prefix(character ? escape_size : 1);
    if (!character) continue;
    // Each escape is a UTF-16 code unit, so two of them may form a surrogate pair.
    if (const auto low = escape_at(text); *character - high_half < half && low && *low - low_half < half) {
      character = 0x10000 + (*character - high_half) * half + (*low - low_half);
      text.remove_prefix(escape_size);
    }
    unicode::append(plain,
                    *character - high_half < 2 * half || character == 0U ? unicode::replacement : *character);
  }
  return plain;
}

// Every "_x" is protected, even in an incomplete escape, because the escape of a control character after it
// could complete it.
std::string escaped(std::string_view text) {
  return replace_all(text, "_x", "_x005F_x");
}

// The format ids are from ECMA-376, part 1, 18.8.30. Ids 27 to 36 and 50 to 58 are East Asian dates.
Shown built_in_format(int id) {
  if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47)) return Shown::time;
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? Shown::date
                                                                                    : Shown::number;
}

Shown custom_format(std::string_view code) {
  std::string letters;
  for (std::size_t i = 0; i < code.size(); ++i) {
    if (code[i] == '\\' || code[i] == '_' || code[i] == '*') {
      ++i;
    } else if (code[i] == '"' || code[i] == '[') {
      i = std::min(code.find(code[i] == '"' ? '"' : ']', i + 1), code.size());
    } else {
      letters += code[i];
    }
  }
  const auto has = [&](const char* any) { return letters.find_first_of(any) != std::string::npos; };
  if (has("dDyY")) return Shown::date;
  return has("hHmMsS") ? Shown::time : Shown::number;
}

std::string text_of(double value, Shown shown, Epoch epoch) {
  using namespace std::chrono;
  constexpr double after_year_9999 = 2'958'466;
  constexpr long long one_day = 86'400;
  // Excel counts a 29 February 1900, which did not exist.
  constexpr int false_leap_day = 60;
  if (shown == Shown::number || value < 0 || value >= after_year_9999) return number_text(value);
  const long long total = std::llround(value * one_day);
  if (shown == Shown::time) return clock_text(total);

  const sys_days start =
      epoch == Epoch::year_1904 ? 1904y / January / 1 : 1899y / December / (value < false_leap_day ? 31 : 30);
  return to_string(Date(start + days(total / one_day))) +
         (total % one_day == 0 ? "" : ' ' + clock_text(total % one_day));
}

}  // namespace steward::formats::xlsx
