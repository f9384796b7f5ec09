#include "formats/event/name_text.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "base/date.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"
#include "formats/contacts.hpp"
#include "formats/event/ages.hpp"

namespace steward::formats {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
constexpr auto no_end = std::string_view::npos;

template <std::size_t Size>
bool is_among(const std::array<std::string_view, Size>& words, std::string_view word) {
  return std::ranges::count(words, plain_key(word)) > 0;
}

bool is_particle(std::string_view word) {
  return is_among(std::to_array<std::string_view>(
                      {"bin", "da", "de", "del", "der", "di", "dos", "du", "la", "le", "van", "von"}),
                  word);
}

bool is_name_suffix(std::string_view word) {
  return is_among(std::to_array<std::string_view>({"jr", "sr", "ii", "iii", "iv"}), word);
}

std::vector<std::string> spaced_words(std::string_view text) {
  const std::string tidied = tidy(text);
  if (tidied.empty()) return {};
  return mapped(split(tidied, ' '), [](std::string_view word) { return std::string(word); });
}

bool starts_small(std::string_view word) {
  const char32_t first = unicode::decode(word).front();
  return unicode::to_upper(first) != first;
}

// Returns the offset of the first mark that ends a name.
std::size_t first_end_mark(std::string_view text) {
  std::size_t end = text.find_first_of("([{<,;:|\t\n", 1);
  for (const std::string_view mark : {" / ", " -", "- ", " –", "– ", "—", " *", "（", "，"})
    end = std::min(end, text.find(mark, 1));
  // After a whole name, a full stop ends a sentence, and "-8" or "/8" is an age.
  constexpr std::size_t shortest_surname = 3;
  for (std::size_t i = text.find(' '); i < text.size() - 1 && i < end; ++i) {
    const std::size_t word_length = i - text.rfind(' ', i) - 1;
    const bool is_age = (text[i] == '-' || text[i] == '/') && decimal_digits.find(text[i + 1]) != no_end &&
                        decimal_digits.find(text[i - 1]) == no_end;
    if (is_age ||
        (text[i] == '.' && text[i + 1] == ' ' && word_length >= shortest_surname && text[i - 2] != '.'))
      return i;
  }
  return std::min(end, text.size());
}

// Returns whether two words are like "b. 2017" or "March 2017".
bool starts_a_date(const std::string& word, const std::string& next) {
  constexpr std::size_t digits_of_a_year = 4;
  return next.size() == digits_of_a_year && parse_int(next) &&
         (word == "b." || !possible_dates(fmt::format("1 {} {}", word, next)).empty());
}

// Returns how many of the words are the name.
std::size_t length_of_name(const std::vector<std::string>& words) {
  constexpr std::size_t longest_number = 5;
  static constexpr auto labels = std::to_array<std::string_view>(
      {"age", "aged", "ages", "birthday", "born", "class", "dob", "grade", "is", "yr", "year"});
  for (std::size_t i = 1; i < words.size(); ++i) {
    const bool is_last = i + 1 == words.size();
    // As the last word, a label is told from a surname by its small letters or capitals.
    const bool may_be_surname =
        is_last && (!unicode::is_in_one_case(words[i]) || unicode::is_in_one_case(words[0]));
    if (is_among(labels, words[i]) && !may_be_surname) return i;
    if (i > 1 && !is_last && starts_a_date(words[i], words[i + 1])) return i;
    const bool is_final_number =
        is_last && words[i].size() <= longest_number && words[i].find_first_not_of(decimal_digits) == no_end;
    if ((words[i].find_first_of(decimal_digits) != no_end && !is_final_number) || words[i].starts_with('@'))
      return i;
  }
  return words.size();
}

// Returns the name at the start of the text, and the text after it.
std::pair<std::string, std::string> split_name(std::string_view text) {
  const std::size_t end = first_end_mark(text);
  const std::vector<std::string> words = spaced_words(text.substr(0, end));
  const auto rest = words.begin() + static_cast<std::ptrdiff_t>(length_of_name(words));
  return {join({words.begin(), rest}, " "), join({rest, words.end()}, " ") + std::string(text.substr(end))};
}

// Returns whether a few words are written as `beside` is: with capitals, unless that has none either.
bool looks_like_name(const std::string& text, const std::string& beside) {
  constexpr std::size_t most_words = 4;
  const std::vector<std::string> words = spaced_words(text);
  return !words.empty() && words.size() <= most_words && text.find_first_of("0123456789@_") == no_end &&
         std::ranges::all_of(words, [&](const std::string& word) {
           return unicode::is_letter(unicode::decode(word).front()) &&
                  (!starts_small(word) || is_particle(word) || starts_small(beside));
         });
}

// Returns the children whom the text lists, or nothing if it has only one. In "Dan and Tim Obi" both are
// Obis.
std::vector<std::string> several_in(const std::string& text) {
  std::string list = text;
  for (const char* joint : {" and ", " AND ", "&", " + ", "/", ";", "\n"})
    list = replace_all(list, joint, ",");
  std::vector<std::string> names;
  for (const std::string_view piece : split(list, ',')) {
    const auto [name, rest] = split_name(trim(piece));
    if (name.empty()) continue;
    if (!looks_like_name(name, names.empty() ? name : names.front())) break;
    names.push_back(name);
    // A remark runs to the end of the text, unless it is in brackets or only an age.
    if (!rest.empty() && !rest.ends_with(')') && !parse_ages(rest)) break;
  }
  if (names.size() < 2) return {};
  const std::vector<std::string> last = spaced_words(names.back());
  for (std::string& name : names) {
    if (last.size() > 1 && spaced_words(name).size() == 1)
      name += ' ' + join({last.begin() + 1, last.end()}, " ");
  }
  return names;
}

// Returns the children of a text such as "Eve Fox (8) Gus Fox (10)", in which only an age stands between
// them.
std::vector<std::string> siblings_in(const NameText& read) {
  const std::vector<std::string> words = spaced_words(read.rest);
  const std::string surname = spaced_words(read.name).back();
  std::vector<std::string> names{read.name};
  for (std::size_t i = 1; i + 1 < words.size(); ++i) {
    if (words[i + 1] == surname && parse_ages(words[i - 1]) && looks_like_name(words[i], read.name))
      names.push_back(words[i] + ' ' + surname);
  }
  return names.size() > 1 ? names : std::vector<std::string>();
}

// Reads what follows a name after a comma. Returns whether that was a part of the name.
bool take_after_comma(NameText& read) {
  const auto [next, rest] = split_name(trim(std::string_view(read.rest).substr(1)));
  const std::vector<std::string> before = spaced_words(read.name);
  const bool is_surname = std::all_of(before.begin(), before.end() - 1, is_particle);
  if (is_name_suffix(next)) {
    read.name += ' ' + next;
  } else if (is_surname && looks_like_name(next, read.name) && spaced_words(next).size() <= 2 &&
             read.several.size() <= 2) {
    read.name = next + ' ' + read.name;
  } else {
    // One word after a whole name is more often a church or a remark than a brother.
    if (read.several.size() == 2 && !is_surname && spaced_words(next).size() == 1) read.several.clear();
    return false;
  }
  read.rest = rest;
  return true;
}

std::string capitalised_word(std::string_view word, bool is_inner) {
  std::u32string letters = unicode::decode(word);
  const std::string key = plain_key(word);
  const bool is_initials = key.size() == 2 && unicode::is_ascii(word) && key != "ng" && key != "jr" &&
                           key != "sr" && key != "st" &&
                           (key.back() == 'j' || key.find_first_of("aeiouy") == no_end);
  const bool is_all_capitals = is_initials || (is_name_suffix(word) && key.front() == 'i');
  for (std::size_t i = 0; i < letters.size(); ++i) {
    const bool follows_mark = i > 0 && !unicode::is_letter(letters[i - 1]);
    const bool follows_apostrophe = follows_mark && (letters[i - 1] == '\'' || letters[i - 1] == U'’');
    const bool starts_part =
        (i == 0 && !(is_inner && is_particle(word))) || (follows_mark && !follows_apostrophe) ||
        (i >= 2 && letters[i - 2] == 'M' && letters[i - 1] == 'c') ||
        (follows_apostrophe && i >= 2 && unicode::to_lower(letters[i - 2]) != letters[i - 2]);
    letters[i] =
        starts_part || is_all_capitals ? unicode::to_upper(letters[i]) : unicode::to_lower(letters[i]);
  }
  return unicode::encode(letters);
}

}  // namespace

NameText read_name(std::string_view typed) {
  const std::string whole(trim(without_hidden_marks(typed)));
  // A cell of only digits is kept, because a name may be a number.
  if (whole.find_first_not_of(decimal_digits) == no_end && !has_contact(whole)) return {whole};
  const std::string text(trim(without_contacts(whole)));
  NameText read;
  std::tie(read.name, read.rest) = split_name(text);
  if (read.name.empty()) return {.rest = whole};
  read.several = several_in(text);
  if (read.several.empty()) read.several = siblings_in(read);
  if (read.rest.starts_with(',') && take_after_comma(read)) read.several.clear();
  if (const std::size_t close = read.rest.find(')'); read.rest.starts_with('(') && close != no_end) {
    const std::string after = tidy(read.rest.substr(close + 1));
    read.tag = tidy(read.rest.substr(1, close - 1));
    // In "Robert (Bob) Lee", the surname is still to come.
    if (spaced_words(read.name).size() == 1 && spaced_words(after).size() == 1 &&
        looks_like_name(after, read.name))
      read = {.name = read.name + ' ' + after, .rest = read.tag};
  }
  if (read.rest.empty() && text != whole) read.rest = whole;
  return read;
}

std::string with_capitals(const std::string& name) {
  if (!unicode::is_in_one_case(name) || name.find_first_of("0123456789_=<@+") != no_end) return name;
  std::vector<std::string> words = spaced_words(name);
  for (std::size_t i = 0; i < words.size(); ++i)
    words[i] = capitalised_word(words[i], i > 0 && i + 1 < words.size());
  return join(words, " ");
}

std::string without_hidden_marks(std::string_view text) {
  if (unicode::is_ascii(text)) return std::string(text);
  std::u32string characters = unicode::decode(text);
  // Joiners are kept because Persian and emoji need them, and tag characters because flag emoji do.
  std::erase_if(characters, [](char32_t c) {
    return unicode::is_invisible(c) && c != U'\u200C' && c != U'\u200D' && c <= 0xFFFF;
  });
  std::ranges::replace_if(
      characters, [](char32_t c) { return c > 0x7F && unicode::is_space(c); }, U' ');
  return unicode::encode(characters);
}

}  // namespace steward::formats
