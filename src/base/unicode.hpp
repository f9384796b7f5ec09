// The few things we ask of utf8proc. All text inside the program is UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace steward::unicode {

inline constexpr char32_t replacement = U'\uFFFD';

bool is_ascii(std::string_view text);
bool is_valid(std::string_view text);
// Each invalid byte becomes `replacement`.
std::u32string decode(std::string_view text);
// Each invalid byte becomes the character of that code.
std::string with_stray_bytes_as_characters(std::string_view text);
std::string encode(std::u32string_view characters);
void append(std::string& text, char32_t character);

bool is_space(char32_t character);
// Anything that a terminal would obey instead of showing, changes of writing direction included.
bool is_control(char32_t character);
// Zero-width spaces, soft hyphens, byte-order marks and the like.
bool is_invisible(char32_t character);
// In any script, with the marks that belong to letters.
bool is_letter(char32_t character);
bool is_dash(char32_t character);
// Terminal columns: 0, 1 or 2.
int width(char32_t character);

enum class Accents { keep, drop };
// Lower case, in one normal form, without invisible characters.
std::u32string fold(std::string_view text, Accents accents);

}  // namespace steward::unicode
