// The pieces of a typed line. Nothing here knows any card: each function offers one way to take a line apart,
// and the reader tries them against the catalog.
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
    leading,  // 2 Well, which might also be a name
    clear,    // 2x Well, Well (2)
    faint,    // Well 2, two Well: a count only if the catalog knows the rest
  };

  std::string_view name;
  std::string_view count;  // digits, or empty
  Mark mark = Mark::none;
};

// Every way to split a count off `text`, the most trustworthy first.
std::vector<CountedName> count_readings(std::string_view text);

// "# spare", "// spare". "#1 Fan" is none.
bool is_comment(std::string_view text);

// With every kind of space as a blank or a tab, full-width characters narrowed, and nothing invisible.
std::string plain_text(std::string_view line);
// Without a last part in round brackets: "Well (borrowed)".
std::string_view without_aside(std::string_view text);
// Without the last comment, which starts with # or //. "Well #2" has none.
std::string_view without_comment(std::string_view text);
// Without the quotes or the Markdown emphasis around it.
std::string_view without_quotes(std::string_view text);
// Without the marks around a heading: "## Partners", "**Partners:**", "== Partners ==".
std::string_view without_ornament(std::string_view text);

// "Power-Ups", "resource cards", "Partners / Champions", "low-value Actions". Empty for anything else.
revival::CardTypes types_named(std::string_view text);

// "Total", "Cards in deck".
bool names_total(std::string_view label);
// "Sideboard", "Not in deck (2)": a heading above cards that are not played.
bool names_sideboard(std::string_view label);

struct TypedName {
  std::string rest;
  revival::CardTypes types;
};
// "Sugar (Power-Up)", "Sugar - Power-Up", "Sugar [Power-Up] x2".
std::optional<TypedName> split_off_type(std::string_view text);

struct Heading {
  revival::CardTypes types;  // empty if the text is no heading
  std::string_view count;
  CountedName::Mark mark = CountedName::Mark::none;
};
// "Resources", "Resources (19)", "19 Resources", "Field Events (separate)".
Heading read_heading(std::string_view text);

}  // namespace steward::formats
