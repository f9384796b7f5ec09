#include "base/redaction.hpp"

#include <algorithm>
#include <utility>

#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/short_names.hpp"
#include "base/unicode.hpp"

namespace steward {
namespace {

struct Span {
  std::size_t start = 0;
  std::size_t end = 0;
  std::string key;
};

// Returns the runs of letters and the runs of digits.
std::vector<Span> spans_of(const std::u32string& text) {
  const auto kind_at = [&](std::size_t i) {
    return text[i] >= '0' && text[i] <= '9' ? 'd' : unicode::is_letter(text[i]) ? 'l' : ' ';
  };
  std::vector<Span> spans;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
    while (end < text.size() && kind_at(end) == kind_at(start)) ++end;
    if (kind_at(start) != ' ')
      spans.push_back({start, end, plain_key(unicode::encode(text.substr(start, end - start)))});
  }
  return spans;
}

}  // namespace

Redaction::Redaction(const std::vector<std::string>& names, const std::vector<std::string>& others,
                     std::string stand_in)
    : stand_in_(std::move(stand_in)) {
  for (const std::string& name : others) {
    for (const std::string& word : words_in(name)) kinds_[word] = Kind::other;
    kinds_[plain_key(name)] = Kind::other;
    most_words_ = std::max(most_words_, words_in(name).size());
  }
  for (const std::string& name : names) {
    const std::vector<std::string> words = words_in(split_tag(name).first);
    for (const std::string& word : words) {
      if (word.size() > 1 && !parse_int(word)) kinds_.try_emplace(word, Kind::part);
    }
    kinds_[plain_key(name)] = words.size() > 1 ? Kind::whole : Kind::single_word;
    if (words.size() > 1) kinds_.try_emplace(words.back() + words.front(), Kind::whole);
    most_words_ = std::max(most_words_, words_in(name).size());
  }
  // The stand-in is left alone, so that a text can be redacted twice.
  kinds_[plain_key(stand_in_)] = Kind::other;
  most_words_ = std::max(most_words_, words_in(stand_in_).size());
}

std::string Redaction::operator()(std::string_view text, Reach reach) const {
  const std::u32string characters = unicode::decode(text);
  const std::vector<Span> spans = spans_of(characters);
  std::string result;
  std::size_t copied = 0;
  for (std::size_t first = 0, next = 1; first < spans.size(); first = next++) {
    // The longest name wins, so that "Ann" is not taken out of "Ann Lee".
    Kind kind = Kind::other;
    std::string key;
    for (std::size_t last = first; last < std::min(spans.size(), first + most_words_); ++last) {
      const auto found = kinds_.find(key += spans[last].key);
      if (found == kinds_.end()) continue;
      kind = found->second;
      next = last + 1;
    }
    if (kind == Kind::other || (reach == Reach::whole_names && kind != Kind::whole)) continue;
    std::size_t end = spans[next - 1].end;
    const std::u32string name = characters.substr(spans[first].start, end - spans[first].start);
    if (name.find('(') != std::u32string::npos && characters[end] == ')') ++end;
    result += unicode::encode(characters.substr(copied, spans[first].start - copied)) + stand_in_;
    copied = end;
  }
  return copied == 0 ? std::string(text) : result + unicode::encode(characters.substr(copied));
}

}  // namespace steward
