#include "rules/history/label.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"

namespace steward::history {
namespace {

// Reads letters and labels from text. The text is Unicode-folded first, which lowers its case and turns "⅓"
// into "1⁄3".
class Scanner {
 public:
  explicit Scanner(std::string_view typed) : text_(unicode::fold(typed, unicode::Accents::keep)) {}

  // Skips any separators, and returns whether text is left.
  bool has_more() {
    while (take(U",") || take(U";") || take(U"&") || take(U"and ")) {
    }
    return next_ < text_.size();
  }

  std::optional<Letter> letter() {
    skip_space();
    if (!is_letter(next_) || is_letter(next_ + 1)) return std::nullopt;
    return static_cast<Letter>(text_[next_++] - 'a' + 'A');
  }

  std::optional<Label> label() {
    const auto stack = letter();
    if (!stack) return std::nullopt;
    if (!take(U"-") && !take(U"=")) take(U":");
    const auto position = number();
    if (!position) return std::nullopt;
    if (!take(U"/") && !take(U"⁄") && !take(U"∕") && !take(U"of")) return Label{*stack, *position};
    const auto of = number();
    return of > 0 ? std::optional(Label{*stack, *position, *of}) : std::nullopt;
  }

 private:
  bool is_letter(std::size_t at) const { return at < text_.size() && text_[at] >= 'a' && text_[at] <= 'z'; }

  void skip_space() {
    while (next_ < text_.size() && unicode::is_space(text_[next_])) ++next_;
  }

  bool take(std::u32string_view word) {
    skip_space();
    if (!std::u32string_view(text_).substr(next_).starts_with(word)) return false;
    next_ += word.size();
    return true;
  }

  std::optional<int> number() {
    skip_space();
    std::string digits;
    while (next_ < text_.size() && text_[next_] >= '0' && text_[next_] <= '9') {
      digits += static_cast<char>(text_[next_++]);
    }
    return parse_int(digits);
  }

  std::u32string text_;
  std::size_t next_ = 0;
};

template <class Item>
std::vector<Item> scan_all(std::string_view typed, std::optional<Item> (Scanner::*scan_one)()) {
  std::vector<Item> items;
  for (Scanner scanner(typed); scanner.has_more();) {
    const auto item = (scanner.*scan_one)();
    if (!item) return {};
    items.push_back(*item);
  }
  return items;
}

template <class Item>
std::optional<Item> only(const std::vector<Item>& items) {
  return items.size() == 1 ? std::optional(items.front()) : std::nullopt;
}

}  // namespace

std::string to_string(Letter letter) {
  return {static_cast<char>(letter)};
}

std::string to_string(const Label& label) {
  const std::string start = fmt::format("{} {}", to_string(label.stack), label.position);
  return label.of == 0 ? start : fmt::format("{}/{}", start, label.of);
}

std::string to_string(const std::vector<Stack>& stacks) {
  const auto words =
      mapped(stacks, [](const Stack& stack) { return to_string(stack.letter) + std::to_string(stack.size); });
  return join(words, " ");
}

std::vector<std::string> to_strings(const std::vector<Letter>& letters) {
  return mapped(letters, [](Letter letter) { return to_string(letter); });
}

std::optional<Letter> parse_letter(std::string_view typed) {
  return only(parse_letters(typed));
}

std::vector<Letter> parse_letters(std::string_view typed) {
  return scan_all(typed, &Scanner::letter);
}

std::optional<Label> parse_label(std::string_view typed) {
  return only(parse_labels(typed));
}

std::vector<Label> parse_labels(std::string_view typed) {
  return scan_all(typed, &Scanner::label);
}

std::vector<Stack> parse_stacks(std::string_view typed) {
  const std::vector<Label> labels = parse_labels(typed);
  if (labels.empty()) {
    throw bad_input("bad-value", fmt::format("{} is not a list of stack sizes", in_quotes(typed)),
                    "give each letter with its number of cards, as in B3 C2 D3 E5");
  }
  std::vector<Stack> stacks;
  for (const Label& label : labels) {
    // Any card of a stack tells its size, so "B 1/3" is as good as "B3".
    const Stack stack{label.stack, label.of > 0 ? label.of : label.position};
    if (stack.size < 1 || stack.size > largest_stack) {
      throw bad_input("bad-value",
                      fmt::format("stack {} cannot have {} cards", to_string(stack.letter), stack.size),
                      fmt::format("use a size from 1 to {}", largest_stack));
    }
    if (std::ranges::count(stacks, stack.letter, &Stack::letter) > 0) {
      throw bad_input("bad-value", fmt::format("stack {} is given twice", to_string(stack.letter)),
                      "give each letter once, with its number of cards");
    }
    stacks.push_back(stack);
  }
  std::ranges::sort(stacks, {}, &Stack::letter);
  return stacks;
}

}  // namespace steward::history
