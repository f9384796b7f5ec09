#include "formats/list_marks.hpp"

#include "base/prose.hpp"
#include "base/unicode.hpp"

namespace steward::formats {
namespace {

constexpr std::string_view numerals = "0123456789";

// Returns true for arrows, shapes and emoji.
bool is_picture(char32_t character) {
  return (character >= 0x2190 && character <= 0x2BFF) || character == 0xFE0F ||
         (character >= 0x1F300 && character <= 0x1FAFF);
}

bool is_bullet(char32_t character) {
  return std::u32string_view(U"*+>•·‣⁃∙").find(character) != std::u32string_view::npos ||
         unicode::is_dash(character) || is_picture(character) ||
         (character >= 0xF000 && character <= 0xF0FF);  // the bullets of word processors
}

}  // namespace

std::string_view without_bullet(std::string_view text) {
  constexpr std::size_t longest_character = 4;
  while (!text.empty()) {
    const char32_t first = static_cast<unsigned char>(text[0]) < 0x80
                               ? text[0]
                               : unicode::decode(text.substr(0, longest_character)).front();
    if (!is_bullet(first)) break;
    text = trim(text.substr(unicode::encode({&first, 1}).size()));
  }
  for (const std::string_view box : {"[ ]", "[]", "[x]", "[X]"}) {
    if (text.starts_with(box)) return trim(text.substr(box.size()));
  }
  return trim(text);
}

std::string_view without_item_mark(std::string_view text) {
  text = without_bullet(text);
  const std::size_t number = text.find_first_not_of(numerals);
  if (number == 0 || number == std::string_view::npos) return text;
  // The last mark is the keycap sequence that turns a digit into an emoji.
  for (const std::string_view mark : {".)", ".", ")", "\uFE0F\u20E3"}) {
    if (!text.substr(number).starts_with(mark)) continue;
    const std::string_view rest = text.substr(number + mark.size());
    const bool is_decimal = rest.find_first_of(numerals) == 0;
    return is_decimal ? text : trim(rest);
  }
  return text;
}

std::string_view without_trailing_marks(std::string_view text) {
  if (!unicode::is_ascii(text)) {
    std::u32string characters = unicode::decode(text);
    while (!characters.empty() && (is_picture(characters.back()) || characters.back() == ' '))
      characters.pop_back();
    text = text.substr(0, unicode::encode(characters).size());
  }
  return trim(text.substr(0, text.find_last_not_of(".!") + 1));
}

}  // namespace steward::formats
