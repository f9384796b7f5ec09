#include "formats/yaml_source.hpp"

#include <algorithm>

#include "base/prose.hpp"
#include "base/unicode.hpp"

namespace steward::formats {
namespace {

// This Unicode noncharacter replaces a question mark inside a value, which the parser rejects within
// brackets.
constexpr std::string_view hidden_question_mark = "\uFDEF";

bool starts_next_entry(std::string_view line, std::string_view next) {
  const std::string_view lead = line.substr(0, line.find_first_not_of(' ') + 2);
  return lead.ends_with("- ") && next.starts_with(lead);
}

}  // namespace

YamlSource::YamlSource(std::string_view text) {
  text_.reserve(text.size() + 1);
  char last_mark = '\n';
  for (const char character : text) {
    if (character == '?' && std::string_view("\n-[{,").find(last_mark) == std::string_view::npos) {
      text_ += hidden_question_mark;
    } else {
      text_ += character;
    }
    if (character != ' ') last_mark = character;
  }
  // A final newline ensures that an unclosed quote is found by quote_at, instead of being reported by the
  // parser at the end of the file.
  if (!text_.ends_with('\n')) text_ += '\n';
}

std::string YamlSource::restored(std::string_view scalar) {
  std::string text = replace_all(scalar, hidden_question_mark, "?");
  // yaml-cpp turns the escapes \_ and \N into single bytes instead of UTF-8. Each byte is the code point of
  // the character that was meant.
  return unicode::is_valid(text) ? text : unicode::with_stray_bytes_as_characters(text);
}

YamlSource::Quote YamlSource::quote_at(std::size_t position) const {
  // An anchor or a tag may come before the quote. A block scalar starts with | or >, and has no quotes.
  const std::size_t start = text_.find_first_of("\"'|>\n", position);
  if (start == std::string_view::npos || (text_[start] != '"' && text_[start] != '\'')) return {};
  const char mark = text_[start];
  Quote quote;
  for (std::size_t i = start + 1; i < text_.size(); ++i) {
    const std::string_view rest = std::string_view(text_).substr(i);
    if (rest.starts_with(mark == '"' ? "\\" : "''")) {
      ++i;
    } else if (rest.front() == mark) {
      return quote;
    } else if (rest.front() == '\n') {
      if (quote.lines++ == 1 &&
          starts_next_entry(std::string_view(text_).substr(text_.rfind('\n', start) + 1), rest.substr(1)))
        break;
    }
  }
  return {quote.lines, false};
}

std::string_view YamlSource::null_at(std::size_t position) const {
  const std::string_view rest = std::string_view(text_).substr(std::min(position, text_.size()));
  for (const std::string_view word : {"null", "Null", "NULL", "~"}) {
    if (rest.starts_with(word) && rest.find_first_of(" \n,]}", word.size()) == word.size()) return word;
  }
  return {};
}

bool YamlSource::is_cut_short_at(std::size_t position) const {
  const std::size_t hash = text_.find_first_not_of(' ', position);
  return hash != std::string_view::npos && text_[hash] == '#' && text_[hash + 1] >= '0' &&
         text_[hash + 1] <= '9';
}

bool YamlSource::is_cut_short_before(std::size_t position) const {
  const std::string_view before = trim(std::string_view(text_).substr(0, position));
  if (before.empty()) return false;
  const std::size_t end = before.data() + before.size() - text_.data();
  const std::size_t hash = text_.find_last_of("#\n", end - 1);
  if (hash == std::string_view::npos || hash < 2 || !is_cut_short_at(hash)) return false;
  return text_[hash - 1] == ' ' && (text_[hash - 2] == '-' || text_[hash - 2] == ':');
}

}  // namespace steward::formats
