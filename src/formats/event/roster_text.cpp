#include "formats/event/roster_text.hpp"

#include <algorithm>
#include <array>

#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"

namespace steward::formats {

std::string without_hidden_marks(std::string_view text) {
  if (unicode::is_ascii(text)) return std::string(text);
  std::u32string characters = unicode::decode(text);
  // Joiners are kept because Persian and emoji need them, and tag characters because flag emoji do.
  std::erase_if(characters, [](char32_t c) {
    return unicode::is_invisible(c) && c != U'\u200C' && c != U'\u200D' && c <= 0xFFFF;
  });
  return unicode::encode(characters);
}

bool is_total(std::string_view text) {
  static constexpr std::array<std::string_view, 5> totals{"total", "totals", "subtotal", "headcount",
                                                          "number"};
  static constexpr std::array<std::string_view, 14> others{
      "grand",   "sub",      "of",   "in",      "paid",      "due",     "count",
      "players", "children", "kids", "campers", "attendees", "entries", "registered"};
  bool has_total = false;
  for (const std::string& word : words_in(text)) {
    const bool totals_up = std::ranges::count(totals, word) > 0;
    if (!totals_up && std::ranges::count(others, word) == 0 && !parse_int(word)) return false;
    has_total = has_total || (totals_up && (word != "number" || text.find(" of ") != std::string_view::npos));
  }
  return has_total;
}

void note_total(const Place& place, Diagnostics& notes) {
  notes.note("total", place, "this is taken as a sum, not as a player");
}

void note_contacts_left_out(const Place& place, Diagnostics& notes) {
  notes.note("private", place, "an address, a phone number or an age was left out");
}

}  // namespace steward::formats
