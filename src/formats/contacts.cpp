#include "formats/contacts.hpp"

#include <algorithm>
#include <array>

#include "base/keywords.hpp"
#include "base/prose.hpp"

namespace steward::formats {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view word_ends = " \t\n,;:|<>()[]\"";

bool is_email(std::string_view word) {
  const auto at = word.find('@');
  return at != std::string_view::npos && at > 0 && word.find('.', at) != std::string_view::npos;
}

// Returns whether a run of digits and punctuation looks like a phone number. Digits alone must be long or
// start with 0, so that "Player 20240001" is kept. A range of years, as in "Class 2024-2025", is kept too.
bool is_phone(std::string_view run) {
  constexpr std::ptrdiff_t fewest_digits = 7;
  constexpr std::ptrdiff_t fewest_bare_digits = 10;
  const auto count =
      std::ranges::count_if(run, [](char c) { return digits.find(c) != std::string_view::npos; });
  if (count == std::ssize(run)) return count >= (run.starts_with('0') ? fewest_digits : fewest_bare_digits);
  const bool is_two_years = run.size() == 9 && run.starts_with("20") && run.substr(5, 2) == "20";
  return count >= fewest_digits && !is_two_years;
}

// Returns the first word of `text`, or its first number with any spaces and brackets inside it, and whether
// that piece is an email address or a phone number.
std::pair<std::string_view, bool> next_piece(std::string_view text) {
  const std::string_view word = text.substr(0, std::max<std::size_t>(text.find_first_of(word_ends), 1));
  if (is_email(word)) return {word, true};
  if (std::string_view("0123456789+(").find(text.front()) == std::string_view::npos) {
    return {word, false};
  }
  std::string_view run = text.substr(0, text.find_first_not_of("0123456789+()-./ "));
  const auto last = run.find_last_of(digits);
  if (last == std::string_view::npos) return {run, false};
  run = run.substr(0, last + 1);
  return {run, is_phone(run)};
}

// Removes from the end of `text` whatever introduced a contact detail: a bracket, a separator or a label.
void drop_lead_in(std::string& text) {
  static constexpr std::array<std::string_view, 9> labels{"email",  "mail", "mailto", "tel",    "phone",
                                                          "mobile", "mob",  "cell",   "contact"};
  const auto drop_marks = [&] { text.erase(text.find_last_not_of(" \t,;|:-/<([") + 1); };
  drop_marks();
  while (text.ends_with("–") || text.ends_with("—")) text.erase(text.size() - std::string_view("–").size());
  const std::size_t start = text.find_last_of(word_ends) + 1;
  if (find_word(labels, replace_all(std::string_view(text).substr(start), ".", ""))) text.erase(start);
  drop_marks();
}

}  // namespace

bool has_contact(std::string_view text) {
  return without_contacts(text).size() != text.size();
}

std::string without_contacts(std::string_view text) {
  if (text.find_first_of("@0123456789") == std::string_view::npos) return std::string(text);
  std::string kept;
  while (!text.empty()) {
    const auto [piece, is_contact] = next_piece(text);
    text.remove_prefix(piece.size());
    if (!is_contact) {
      kept += piece;
      continue;
    }
    drop_lead_in(kept);
    text.remove_prefix(std::min(text.find_first_not_of(kept.empty() ? ">)] \t,;|-" : ">)]"), text.size()));
  }
  return kept;
}

}  // namespace steward::formats
