// Tells the chatter around a pasted list from the names of cards that no catalog knows.

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/contacts.hpp"
#include "formats/decks/line_grammar.hpp"

namespace steward::formats {
namespace {

// Returns whether a word of the text starts with a small letter that a card's name would have as a capital.
bool has_small_word(std::string_view text) {
  return std::ranges::any_of(split(text, ' '), [](std::string_view word) {
    return !word.empty() && word.front() >= 'a' && word.front() <= 'z' &&
           !is_one_of(std::string(word), "a", "an", "the", "of", "and", "for", "in", "on", "to");
  });
}

bool is_greeting(const std::string& word) {
  return is_one_of(word, "hi", "hello", "hey", "dear", "thanks", "thx", "please", "pls", "regards", "cheers",
                   "sorry", "sincerely", "ps", "bye", "blessings");
}

// Returns whether the word is common in sentences, and rare in the names of things.
bool is_talk(const std::string& word) {
  return is_one_of(word, "i", "my", "me", "we", "our", "you", "your", "it", "this", "these", "that", "is",
                   "are", "was", "were", "be", "will", "has", "have", "here", "by", "from", "says", "bless",
                   "luck", "wishes", "deck", "list", "built", "made", "updated", "exported", "created",
                   "outlook");
}

// Returns whether the words are an age or an address, whose number would pass for a count.
bool is_about_the_player(const std::vector<std::string>& words) {
  constexpr int most_likely_copies = 3;
  if (words.size() < 3 || !is_digit(words.front(), 0)) return false;
  if (is_one_of(words[1], "year", "years", "yr", "yrs") && words[2] == "old") return true;
  return parse_int(words.front()) > most_likely_copies &&
         is_one_of(words.back(), "road", "rd", "street", "st", "avenue", "ave", "lane", "ln", "blvd");
}

}  // namespace

bool says_none(std::string_view text) {
  return is_one_of(plain_key(text), "none", "noneyet", "na", "nothing", "no", "nil", "tbd", "donthaveany",
                   "ihavenone");
}

bool reads_as_remark(std::string_view text) {
  constexpr std::size_t longest_name = 8;
  const std::vector<std::string> words = words_in(text);
  if (words.empty() || text.starts_with("1 ")) return false;
  if (is_about_the_player(words) || says_none(text)) return true;
  // A name may end in the numeral I.
  const auto talk = std::ranges::count_if(words, is_talk) - (words.back() == "i" ? 1 : 0);
  if (std::ranges::all_of(words, [](const std::string& word) { return is_digit(word, 0); }))
    return words.size() > 2;  // a date or a phone number
  const std::vector<CountedName> readings = count_readings(text);
  if (!readings.empty() && readings.front().mark != CountedName::Mark::faint &&
      readings.front().count.size() <= 2)
    return talk > 1 && has_small_word(text);
  return words.size() > longest_name || text.ends_with('?') || has_contact(text) ||
         text.find("://") != std::string_view::npos || std::ranges::any_of(words, is_greeting) ||
         is_one_of(words.back(), "deck", "decklist", "list") || plain_key(text) == "thankyou" ||
         talk > (has_small_word(text) ? 0 : 1);
}

}  // namespace steward::formats
