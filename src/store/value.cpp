#include "store/value.hpp"

#include <utility>

#include "base/prose.hpp"
#include "store/failure.hpp"

namespace steward::store {

void Value::set_text(std::string_view text) {
  if (auto* own = std::get_if<std::string>(&content_); own == nullptr) {
    content_.emplace<std::string>(text);
  } else if (*own != text) {
    own->assign(text);
  }
}

std::int64_t Value::as_int64() const {
  if (const auto* number = std::get_if<std::int64_t>(&content_)) return *number;
  throw damaged("a number is missing");
}

int Value::as_int() const {
  if (!std::in_range<int>(as_int64())) throw damaged("a number is out of range");
  return static_cast<int>(as_int64());
}

const std::string& Value::as_text() const {
  if (const auto* text = std::get_if<std::string>(&content_)) return *text;
  throw damaged("a text is missing");
}

Date Value::as_date() const {
  try {
    return parse_date(as_text());
  } catch (const Error&) {
    throw damaged("a date is missing");
  }
}

std::size_t Value::as_word(Words words) const {
  if (const auto position = find_word(words, as_text())) return *position;
  throw damaged("it holds the unknown word " + in_quotes(as_text()));
}

}  // namespace steward::store
