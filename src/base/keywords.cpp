#include "base/keywords.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward {

std::optional<std::size_t> find_word(Words words, std::string_view typed) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] == typed) return i;
  }
  const std::string key = card_key(typed);
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (card_key(words[i]) == key) return i;
  }
  return std::nullopt;
}

std::size_t require_word(Words words, std::string_view typed, std::string_view what) {
  if (const auto position = find_word(words, typed)) return *position;
  throw bad_input("bad-value", fmt::format("{} cannot be {}", what, in_quotes(typed)),
                  suggest_word(typed, words));
}

}  // namespace steward
