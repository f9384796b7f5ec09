// The few Unicode operations that we need, built on utf8proc. All text inside the program is UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace steward::unicode {

inline constexpr char32_t replacement = U'\uFFFD';

bool is_ascii(std::string_view text);
bool is_valid(std::string_view text);
// Decodes UTF-8. Each invalid byte becomes `replacement`.
std::u32string decode(std::string_view text);
// Returns valid UTF-8, in which each invalid byte has become the character with that code point.
std::string with_stray_bytes_as_characters(std::string_view text);
std::string encode(std::u32string_view characters);
void append(std::string& text, char32_t character);

bool is_space(char32_t character);
// Returns whether a terminal would act on the character instead of showing it. This includes changes of
// writing direction.
bool is_control(char32_t character);
constexpr bool is_printable_ascii(char32_t character) {
  return character >= ' ' && character <= '~';
}
// Returns true for zero-width spaces, soft hyphens, byte-order marks and other format characters.
bool is_invisible(char32_t character);
// Returns true for a letter of any script, and for a combining mark.
bool is_letter(char32_t character);
// Returns whether the text has no capitals, or no small letters.
bool is_in_one_case(std::string_view text);
char32_t to_upper(char32_t character);
char32_t to_lower(char32_t character);
bool is_dash(char32_t character);
// Returns how many terminal columns the character takes: 0, 1 or 2.
int width(char32_t character);

enum class Accents { keep, drop };
// Returns the text case-folded, in compatibility decomposition (NFKD), and without invisible characters.
std::u32string fold(std::string_view text, Accents accents);

}  // namespace steward::unicode
