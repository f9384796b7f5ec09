// What is printed in the corner of a story card: "B 1/3" is the first of the three cards of stack B.
#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace steward::history {

// A capital from A to Z.
enum class Letter : char {};

inline constexpr int largest_stack = 99;

struct Label {
  Letter stack{};
  int position = 0;  // from 1
  int of = 0;        // 0 in a label that was typed without it, as "B1"

  auto operator<=>(const Label&) const = default;
};

struct Stack {
  Letter letter{};
  int size = 0;

  bool operator==(const Stack&) const = default;
};

std::string to_string(Letter letter);
std::string to_string(const Label& label);
// "B3 C2".
std::string to_string(const std::vector<Stack>& stacks);
std::vector<std::string> to_strings(const std::vector<Letter>& letters);

std::optional<Letter> parse_letter(std::string_view typed);
// "B, C", "b c" or "B and C". Empty unless the whole text is letters.
std::vector<Letter> parse_letters(std::string_view typed);

// "B 1/3", "b1/3", "B 1⁄3", "B ⅓", "B 1 of 3" or "B1". Whether such a card exists is not checked.
std::optional<Label> parse_label(std::string_view typed);
// Any number of them in a row. Empty unless the whole text is labels.
std::vector<Label> parse_labels(std::string_view typed);

// "B3 C2 D3 E5", sorted by letter. Throws an Error for anything else.
std::vector<Stack> parse_stacks(std::string_view typed);

}  // namespace steward::history
