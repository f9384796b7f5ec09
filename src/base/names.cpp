#include "base/names.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"

namespace steward {
namespace {

char32_t straighten(char32_t character) {
  if (character < '`') return character;
  if (std::u32string_view(U"‘’‚‛ʼ`′").find(character) != std::u32string_view::npos) return '\'';
  if (std::u32string_view(U"“”„‟").find(character) != std::u32string_view::npos) return '"';
  return character;
}

bool is_ascii_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

char folded_ascii(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c == '`' ? '\'' : c;
}

// Returns the edit distance between two words, where swapping two adjacent letters counts as one edit.
int edit_distance(std::u32string_view a, std::u32string_view b) {
  std::vector<int> before_last(b.size() + 1);
  std::vector<int> last(b.size() + 1);
  std::vector<int> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    before_last.swap(last);
    last.swap(row);
    row[0] = static_cast<int>(i);
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], before_last[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::string tidy(std::string_view text) {
  std::string tidied;
  bool after_space = false;
  for (const char32_t character : unicode::decode(text)) {
    if (unicode::is_space(character)) {
      after_space = !tidied.empty();
      continue;
    }
    if (std::exchange(after_space, false)) tidied += ' ';
    unicode::append(tidied, character);
  }
  return tidied;
}

std::string card_key(std::string_view name) {
  std::string key;
  // This is a fast path: reading a deck list spends most of its time here, and most names are ASCII.
  if (unicode::is_ascii(name)) {
    for (const char c : name) {
      if (!is_ascii_space(c) && c != '-' && c != '_') key += folded_ascii(c);
    }
    return key;
  }
  // A spacing acute accent is a common stand-in for an apostrophe, and folding would erase it.
  for (const char32_t character : unicode::fold(replace_all(name, "´", "'"), unicode::Accents::drop)) {
    if (unicode::is_space(character) || unicode::is_dash(character) || character == '_') continue;
    unicode::append(key, straighten(character));
  }
  return key;
}

std::string spaced_key(std::string_view name) {
  const std::string tidied = tidy(name);
  std::string key = " ";
  for (const std::string_view word : split(tidied, ' ')) key += card_key(word) + ' ';
  return key;
}

std::vector<std::string> words_in(std::string_view text) {
  enum class Kind { mark, digit, letter };
  std::vector<std::string> words;
  Kind last = Kind::mark;
  for (const char32_t character : unicode::fold(text, unicode::Accents::drop)) {
    Kind kind =
        unicode::is_letter(character) && straighten(character) == character ? Kind::letter : Kind::mark;
    if (character >= '0' && character <= '9') kind = Kind::digit;
    if (std::exchange(last, kind) != kind && kind != Kind::mark) words.emplace_back();
    if (kind != Kind::mark) unicode::append(words.back(), character);
  }
  return words;
}

std::string person_key(std::string_view name) {
  std::string key;
  if (unicode::is_ascii(name)) {
    for (const char c : name) {
      if (!is_ascii_space(c)) key += folded_ascii(c);
    }
    return key;
  }
  for (const char32_t character : unicode::fold(name, unicode::Accents::keep)) {
    if (!unicode::is_space(character)) unicode::append(key, straighten(character));
  }
  return key;
}

std::string plain_key(std::string_view name) {
  const std::string key = join(words_in(name), "");
  return key.empty() ? person_key(name) : key;
}

std::string in_natural_order(std::string_view key) {
  constexpr std::string_view digits = "0123456789";
  std::string sortable;
  for (std::size_t start = 0; (start = key.find_first_of(digits)) != std::string_view::npos;) {
    const std::size_t end = std::min(key.find_first_not_of(digits, start), key.size());
    const std::size_t first = std::min(key.find_first_not_of('0', start), end);
    // A number is encoded as its length, then its digits, then the count of its leading zeros.
    sortable += fmt::format("{}{:04}{}{:04}", key.substr(0, start), end - first,
                            key.substr(first, end - first), first - start);
    key.remove_prefix(end);
  }
  return sortable.append(key);
}

std::string checked_name(std::string_view typed, std::string_view what) {
  if (!unicode::is_valid(typed)) {
    throw bad_input("bad-name", fmt::format("{} is not UTF-8 text: {}", what, in_quotes(typed)),
                    "set the terminal to UTF-8 and type it again");
  }
  std::string name = tidy(typed);
  const std::u32string characters = unicode::decode(name);
  if (std::ssize(characters) > limits::name_characters) {
    throw bad_input("limit",
                    fmt::format("{} has {} characters, and the limit is {}: {}", what, characters.size(),
                                limits::name_characters, in_quotes(name)),
                    "shorten it");
  }
  if (std::ranges::any_of(characters, unicode::is_control)) {
    throw bad_input("bad-name", fmt::format("{} holds a control character: {}", what, in_quotes(name)),
                    "type it again instead of pasting it");
  }
  if (person_key(name).empty()) throw bad_input("bad-name", fmt::format("{} is empty", what), "fill it in");
  return name;
}

NearestName::NearestName(std::string_view typed)
    : typed_(unicode::decode(card_key(typed))),
      distance_to_beat_(std::clamp(static_cast<int>(typed_.size() + 1) / 3, 1, 3) + 1) {}

void NearestName::consider(std::string_view candidate) {
  const std::u32string key = unicode::decode(card_key(candidate));
  if (std::abs(std::ssize(key) - std::ssize(typed_)) >= distance_to_beat_) return;
  if (const int distance = edit_distance(typed_, key); distance < distance_to_beat_) {
    distance_to_beat_ = distance;
    best_ = candidate;
  }
}

bool is_slip_for(std::string_view typed, std::string_view name) {
  const auto outline = [](std::string_view text) {
    std::string key = card_key(text);
    if (!key.empty())
      key.erase(std::remove_if(key.begin() + 1, key.end(), [](char c) { return c < '0' || c > '9'; }),
                key.end());
    return key;
  };
  if (outline(typed) != outline(name)) return false;
  NearestName nearest(typed);
  nearest.consider(name);
  return nearest.best().has_value();
}

std::string suggest_word(std::string_view typed, Words choices) {
  NearestName nearest(typed);
  for (const std::string_view choice : choices) nearest.consider(choice);
  if (nearest.best()) return fmt::format("did you mean {}?", *nearest.best());
  return "use " + or_list({choices.begin(), choices.end()});
}

}  // namespace steward
