#include "store/value.hpp"

#include <utility>

#include "base/prose.hpp"
#include "store/failure.hpp"

namespace steward::store {

void Value::fail(std::string_view detail) {
  throw damaged(detail);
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
