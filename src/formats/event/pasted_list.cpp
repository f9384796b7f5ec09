// Reads a plain list of players' names, typed or pasted from a message.
#include <algorithm>
#include <utility>

#include "base/all_or_none.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/contacts.hpp"
#include "formats/event/roster_headings.hpp"
#include "formats/event/roster_text.hpp"
#include "formats/list_marks.hpp"
#include "formats/tables/columns.hpp"
#include "formats/tables/csv.hpp"

namespace steward::formats {
namespace {

constexpr std::string_view separators = ",;\t";

// Returns the line without a leading bullet or list number, and without separators at either end.
std::string bare(std::string_view line) {
  line = without_item_mark(trim(line.substr(0, line.find_last_not_of(",; \t") + 1)));
  line.remove_prefix(std::min(line.find_first_not_of(separators), line.size()));
  const std::size_t end = line.find_first_of(separators);
  const bool is_numbered =
      end != std::string_view::npos && parse_int(line.substr(0, end)) &&
      (line[end] == '\t' || line.find_first_of(separators, end + 1) == std::string_view::npos);
  return std::string(is_numbered ? trim(line.substr(end + 1)) : line);
}

// Removes the age from "Ann, 8", "Ann - 8" or "Ann (age 8)". A number alone in brackets is kept, because that
// is how players with the same name are told apart.
std::string without_age(const std::string& text) {
  for (const std::string_view mark : {"(", ",", ";", "\t", " - ", " – "}) {
    const auto at = text.rfind(mark);
    if (at == std::string_view::npos || at == 0) continue;
    const std::string_view rest = std::string_view(text).substr(at + mark.size());
    const bool is_tag = mark == "(" && words_in(rest).size() == 1;
    if (!is_tag && rest.find_first_of("0123456789") != std::string_view::npos && parse_ages(rest) &&
        !parse_ages(text.substr(0, at)))
      return std::string(trim(text.substr(0, at)));
  }
  return text;
}

class PastedList {
 public:
  explicit PastedList(const Grid& grid) : grid_(grid) {}

  Roster read() && {
    for (const Grid::Row& row : grid_.rows) take(row);
    const std::vector<RosterLine> lines = std::exchange(roster_.lines, {});
    all_or_none(lines, [&](const RosterLine& line) { add(line, lines.size() == 1); });
    return std::move(roster_);
  }

 private:
  void take(const Grid::Row& row) {
    const Place place = grid_.at(row);
    const std::string whole = without_hidden_marks(row.typed());
    const std::string line = bare(without_contacts(whole));
    if (has_contact(whole)) note_contacts_left_out(place, roster_.notes);
    if ((tidy(line).empty() && !has_contact(whole)) || line.starts_with("sep=")) return;
    if (line.starts_with('#') || line.starts_with("//"))
      return roster_.notes.note("comment", place, in_quotes(line) + " is taken as a comment");
    if (line.ends_with(':')) {
      heading_ = line.substr(0, line.size() - 1);
      return roster_.notes.note("heading", place, in_quotes(line) + " is taken as a heading");
    }
    if (is_total(line)) return note_total(place, roster_.notes);
    if (!is_header(line)) return roster_.lines.push_back({.place = place, .name = line, .heading = heading_});
    if (std::exchange(has_header_, true)) return;
    for (const RosterLine& above : std::exchange(roster_.lines, {}))
      note_title(grid_, *std::ranges::lower_bound(grid_.rows, above.place.line, {}, &Grid::Row::line),
                 roster_.notes);
    if (card_key(line) != "name")
      roster_.notes.note("columns", place, "the names are those below " + in_quotes(line));
  }

  // Returns whether the line is a heading such as "Name". The test is stricter below the first few lines,
  // because every line above the header is discarded as a title.
  bool is_header(const std::string& line) const {
    constexpr std::size_t most_titles = 3;
    const Meaning meaning = meaning_of(line);
    const bool near_top = !has_header_ && roster_.lines.size() < most_titles;

    if (line.find_first_of(separators) != std::string_view::npos || heading_key(line) == "first")
      return false;
    return meaning.is_name() ? near_top || line.find_first_of("0123456789(") == std::string_view::npos
                             : near_top && meaning.kind == Meaning::Kind::unclear_name;
  }

  void add(RosterLine line, bool only_line) {
    if (line.name.empty())
      throw bad_input("bad-name", "this line has an address or a phone number, but no name",
                      "add the name, or remove the line");
    if (line.name.starts_with('\'') || (line.name.starts_with('"') && line.name.ends_with('"'))) {
      // The line may be one CSV cell, in quotes or with the apostrophe that guards a formula.
      if (const auto rows = splits_of(line.name, 1).back().grid.rows;
          rows.size() == 1 && rows[0].width() == 1) {
        line.name = rows[0][0];
        return roster_.lines.push_back(std::move(line));
      }
    }
    const std::string text = without_age(line.name);
    if (std::exchange(line.name, text) != text) note_contacts_left_out(line.place, roster_.notes);
    const auto found =
        std::ranges::count_if(text, [](char c) { return separators.find(c) != std::string_view::npos; });
    const auto comma = text.find(", ");
    // One comma suggests "Lee, Ann", unless a number follows it, as at the start of a street address.
    const bool surname_first =
        found == 1 && comma != std::string_view::npos && text.find_first_of("0123456789", comma) != comma + 2;
    if (found == 0 || (surname_first && (has_header_ || !only_line))) {
      if (surname_first && !std::exchange(has_commas_, true))
        roster_.notes.note("comma", line.place,
                           in_quotes(text) + " and any lines like it are each taken as one name");
      return roster_.lines.push_back(std::move(line));
    }
    if (!only_line || (found == 1 && std::ranges::count(grid_.rows.back().typed(), '@') != 2)) {
      throw bad_input(
          "unclear-line", "this line could be one name, several names, or a name with more columns",
          "write one name on each line; for columns, start with a header such as name,division,group");
    }
    for (const std::string_view piece : split(text, text[text.find_first_of(separators)])) {
      line.name = trim(piece).substr(trim(piece).starts_with("and ") ? 4 : 0);
      if (!line.name.empty()) roster_.lines.push_back(line);
    }
  }

  const Grid& grid_;
  Roster roster_;
  std::string heading_;
  bool has_header_ = false;
  bool has_commas_ = false;
};

}  // namespace

Roster read_pasted_list(const Grid& grid) {
  return PastedList(grid).read();
}

}  // namespace steward::formats
