// The words for an enumeration's values in files, flags, JSON and the database:
//
//   enum class Format { basic, competitive };
//   inline constexpr auto formats = keywords<Format>("basic", "competitive");
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace steward {

using Words = std::span<const std::string_view>;

// Returns the position of `typed` among `words`, ignoring case, spacing and hyphens.
std::optional<std::size_t> find_word(Words words, std::string_view typed);

// Like find_word, but throws an Error if there is no match. The Error names `what` was wanted, and suggests
// the nearest word or lists the choices.
std::size_t require_word(Words words, std::string_view typed, std::string_view what);

template <class Enum, std::size_t Size>
struct Keywords {
  std::array<std::string_view, Size> words;

  constexpr std::string_view operator[](Enum value) const { return words[static_cast<std::size_t>(value)]; }

  std::optional<Enum> find(std::string_view typed) const {
    const auto position = find_word(words, typed);
    return position ? std::optional(static_cast<Enum>(*position)) : std::nullopt;
  }

  Enum parse(std::string_view typed, std::string_view what) const {
    return static_cast<Enum>(require_word(words, typed, what));
  }

  constexpr std::array<Enum, Size> values() const {
    std::array<Enum, Size> all{};
    for (std::size_t i = 0; i < Size; ++i) all[i] = static_cast<Enum>(i);
    return all;
  }
};

// Builds a Keywords table. Pass one word for each value, in the enumeration's order.
template <class Enum, class... Word>
constexpr Keywords<Enum, sizeof...(Word)> keywords(Word... words) {
  return {{words...}};
}

}  // namespace steward
