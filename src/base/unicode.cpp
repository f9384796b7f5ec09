#include "base/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

namespace steward::unicode {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

utf8proc_category_t category(char32_t character) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(character));
}

// Removes the first character from `text` and returns it. Returns a negative number for an invalid byte.
utf8proc_int32_t take(std::string_view& text) {
  utf8proc_int32_t character = -1;
  const auto length = utf8proc_iterate(bytes_of(text), std::ssize(text), &character);
  text.remove_prefix(length > 0 ? length : 1);
  return length > 0 ? character : -1;
}

// Returns the plain spelling of a Latin letter whose stroke or ligature is not a combining mark. Any other
// character is returned unchanged.
std::u32string_view plain_letters(const char32_t& character) {
  switch (character) {
    case U'ø': return U"o";
    case U'ł': return U"l";
    case U'đ': return U"d";
    case U'ı': return U"i";
    case U'æ': return U"ae";
    case U'œ': return U"oe";
    default: return {&character, 1};
  }
}

// Only the combining diacritical marks count as accents. Other marks must be kept: in Devanagari, Thai or
// kana, a mark makes a different word.
bool is_accent(char32_t character) {
  return character >= 0x300 && character <= 0x36F;
}

}  // namespace

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

bool is_valid(std::string_view text) {
  if (is_ascii(text)) return true;
  while (!text.empty()) {
    if (take(text) < 0) return false;
  }
  return true;
}

std::u32string decode(std::string_view text) {
  if (is_ascii(text)) return {text.begin(), text.end()};
  std::u32string characters;
  while (!text.empty()) {
    const auto character = take(text);
    characters += character < 0 ? replacement : static_cast<char32_t>(character);
  }
  return characters;
}

std::string with_stray_bytes_as_characters(std::string_view text) {
  std::string valid;
  while (!text.empty()) {
    const char32_t byte = static_cast<unsigned char>(text.front());
    const auto character = take(text);
    append(valid, character < 0 ? byte : static_cast<char32_t>(character));
  }
  return valid;
}

std::string encode(std::u32string_view characters) {
  std::string text;
  for (const char32_t character : characters) append(text, character);
  return text;
}

void append(std::string& text, char32_t character) {
  if (character < 0x80) return text.push_back(static_cast<char>(character));
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
  text.append(bytes.begin(), bytes.begin() + length);
}

bool is_space(char32_t character) {
  if (character < 0x80) return character == ' ' || (character >= '\t' && character <= '\r');
  return category(character) == UTF8PROC_CATEGORY_ZS;
}

bool is_control(char32_t character) {
  return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
         (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
}

bool is_invisible(char32_t character) {
  return character >= 0x80 && category(character) == UTF8PROC_CATEGORY_CF;
}

bool is_letter(char32_t character) {
  const utf8proc_category_t kind = category(character);
  return kind >= UTF8PROC_CATEGORY_LU && kind <= UTF8PROC_CATEGORY_ME;
}

bool is_in_one_case(std::string_view text) {
  const std::u32string characters = decode(text);
  const auto all_are = [&](auto convert) { return std::ranges::equal(characters, characters, {}, convert); };
  return all_are(to_upper) || all_are(to_lower);
}

char32_t to_upper(char32_t character) {
  return static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(character)));
}

char32_t to_lower(char32_t character) {
  return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(character)));
}

bool is_dash(char32_t character) {
  if (character < 0x80) return character == '-';
  return character == U'−' || category(character) == UTF8PROC_CATEGORY_PD;
}

int width(char32_t character) {
  if (is_printable_ascii(character)) return 1;
  if (category(character) == UTF8PROC_CATEGORY_CN) return character >= 0xFDD0 && character <= 0xFDEF ? 0 : 1;
  return utf8proc_charwidth(static_cast<utf8proc_int32_t>(character));
}

std::u32string fold(std::string_view text, Accents accents) {
  if (is_ascii(text)) {
    std::u32string folded = decode(text);
    for (char32_t& c : folded) c += c >= 'A' && c <= 'Z' ? 'a' - 'A' : 0;
    return folded;
  }
  const std::string valid = encode(decode(text));
  constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT |
                                                          UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
  utf8proc_uint8_t* mapped = nullptr;
  const auto length = utf8proc_map(bytes_of(valid), std::ssize(valid), &mapped, options);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  if (length < 0) throw std::bad_alloc();

  std::u32string folded = decode({reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(length)});
  if (accents == Accents::keep) return folded;
  std::u32string plain;
  for (const char32_t& character : folded) {
    if (!is_accent(character)) plain += plain_letters(character);
  }
  return plain;
}

}  // namespace steward::unicode
