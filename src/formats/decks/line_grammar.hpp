// Parses the parts of a line in a typed deck list. These functions know no card names: each offers one way to
// split a line, and the caller tries the results against the catalog.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/list_marks.hpp"
#include "rules/revival/deck_list.hpp"

namespace steward::formats {

constexpr std::string_view digits = "0123456789";

inline bool is_digit(std::string_view text, std::size_t at) {
  return at < text.size() && digits.find(text[at]) != std::string_view::npos;
}

template <class... Word>
bool is_one_of(const std::string& key, Word... words) {
  return ((key == words) || ...);
}

struct CountedName {
  enum class Mark {
    none,     // Well
    leading,  // 2 Well: the number might also be part of the name
    clear,    // 2x Well, Well: 2
    bracket,  // Well (2): the number might also be the card's value
    faint,    // Well 2, two Well: a count only if the rest is a card in the catalog
  };

  std::string_view name;
  std::string_view count;  // digits, or empty
  Mark mark = Mark::none;
};

// Returns every way to split `text` into a count and a name, the most reliable first.
std::vector<CountedName> count_readings(std::string_view text);

// Returns true for a comment such as "# spare" or "// spare", and for a Markdown fence. "#1 Fan" is not a
// comment.
bool is_comment(std::string_view text);

// Returns the line with every kind of space but a tab turned into a plain space, full-width characters turned
// into ASCII, and invisible characters removed. Joiners and control characters are kept.
std::string plain_text(std::string_view line);
// Returns the text without a trailing remark in round brackets: "Well (borrowed)" becomes "Well".
std::string_view without_bracketed_remark(std::string_view text);
// Returns the text without its last comment, which starts with # or //. "Well #2" has no comment.
std::string_view without_comment(std::string_view text);
// Returns the text without the quotes, square brackets or Markdown emphasis around it.
std::string_view without_quotes(std::string_view text);
// Returns a heading without the marks around it, as in "## Partners", "**Partners:**" or "== Partners ==".
std::string_view without_decoration(std::string_view text);

// Returns the name without the set and number that a deck builder's export puts after it: "Rice (FL1) 11".
std::string_view without_printing(std::string_view name);

// Returns the text without a number that was copied from the card: "Posters +5", or for a card that
// `may_double` the top row, "Pilots (2X)".
std::string_view without_printed_number(std::string_view text, bool may_double);

// Returns the kind of card that the text names, as in "Power-Ups", "resource cards", "Partners / Champions"
// or "low-value Actions". The result is empty for any other text.
revival::CardKind kind_named(std::string_view text);

// Returns whether the text speaks only of the number of cards, as "Total", "Cards in deck: 30" and
// "30 cards (min 30)" do.
bool names_total(std::string_view text);

// Returns whether the text says that there is no card, as "N/A" and "none yet" do.
bool says_none(std::string_view text);

// Returns whether the text is a greeting, a title, a date or a sentence, and so is not the name of a card.
bool reads_as_remark(std::string_view text);

// Returns whether the label is a heading above cards that are not played: "Sideboard", "Not in deck (2)".
bool names_sideboard(std::string_view label);

// Returns whether a label below a deck speaks of cards that are not in it: "Still need to get", "Took out".
bool names_other_cards(std::string_view label);

struct TypedName {
  std::string rest;
  revival::CardKind kind;
};
// Splits the card type off a line such as "Sugar (Power-Up)", "Sugar - Power-Up" or "Sugar [Power-Up] x2".
// Returns nullopt if the line names no type.
std::optional<TypedName> split_off_type(std::string_view text);

struct Heading {
  revival::CardKind kind;  // empty if the text is not a heading
  std::string_view count;
  CountedName::Mark mark = CountedName::Mark::none;
};
// Parses a heading such as "Resources", "Resources (19)", "19 Resources" or "Field Events (separate)".
Heading read_heading(std::string_view text);

// Returns the kind, with any trait that the text adds in brackets: "Scout (Gold)", "Actions (low value)".
revival::CardKind qualified(revival::CardKind kind, std::string_view text);

}  // namespace steward::formats
