// What is printed in the corner of a story card: "B 1/3" is the first of the three cards of stack B.
#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace steward::history {

// The letter of a stack: a capital from A to Z.
enum class Letter : char {};

inline constexpr int largest_stack = 99;

struct Label {
  Letter stack{};
  int position = 0;  // from 1
  int of = 0;        // the size of the stack; 0 if the label was typed without it, as in "B1"

  auto operator<=>(const Label&) const = default;
};

struct Stack {
  Letter letter{};
  int size = 0;

  bool operator==(const Stack&) const = default;
};

std::string to_string(Letter letter);
std::string to_string(const Label& label);
// Returns each stack's letter and size, as in "B3 C2".
std::string to_string(const std::vector<Stack>& stacks);
std::vector<std::string> to_strings(const std::vector<Letter>& letters);

std::optional<Letter> parse_letter(std::string_view typed);
// Parses letters written as "B, C", "b c" or "B and C". The result is empty if the text holds anything else.
std::vector<Letter> parse_letters(std::string_view typed);

// Parses a label written as "B 1/3", "b1/3", "B 1⁄3", "B ⅓", "B 1 of 3" or "B1". It does not check that such
// a card exists.
std::optional<Label> parse_label(std::string_view typed);
// Parses any number of labels in a row. The result is empty if the text holds anything else.
std::vector<Label> parse_labels(std::string_view typed);

// Parses stack sizes such as "B3 C2 D3 E5", and returns them sorted by letter. Throws an Error for any other
// text.
std::vector<Stack> parse_stacks(std::string_view typed);

}  // namespace steward::history
