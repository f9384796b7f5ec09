// Reads a plain list of players' names, typed or pasted from a message.

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/all_or_none.hpp"
#include "base/error.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/contacts.hpp"
#include "formats/event/roster_builder.hpp"
#include "formats/event/roster_headings.hpp"
#include "formats/list_marks.hpp"
#include "formats/tables/columns.hpp"
#include "formats/tables/csv.hpp"

namespace steward::formats {
namespace {

constexpr std::string_view separators = ",;\t";

struct ListLine {
  Place place;
  std::string text;  // without its bullet or number
  bool is_marked = false;
  std::string heading;
};

// Removes what a chat app puts before a copied message: "[08/01/2027, 10:15] Jo Lee: ".
std::string_view without_sender(std::string_view line) {
  const std::size_t time = line.find(':');
  const std::size_t sender_end = line.find(": ");
  const bool is_stamped = time < sender_end && sender_end != std::string_view::npos &&
                          line.find_first_not_of("[0123456789/.-, ") == time;
  return is_stamped ? line.substr(sender_end + 2) : line;
}

ListLine list_line(const Place& place, std::string_view typed) {
  typed = without_sender(typed);
  typed = trim(typed.substr(0, typed.find_last_not_of(",; \t") + 1));
  const bool starts_with_phone = has_contact(typed.substr(0, typed.find_first_not_of("+0123456789 ")));
  std::string_view line = starts_with_phone ? typed : without_item_mark(typed);
  line.remove_prefix(std::min(line.find_first_not_of(separators), line.size()));
  const std::size_t end = line.find_first_of(separators);
  const bool is_numbered =
      end != std::string_view::npos && parse_int(line.substr(0, end)) &&
      (line[end] == '\t' || line.find_first_of(separators, end + 1) == std::string_view::npos);
  if (is_numbered) line = trim(line.substr(end + 1));
  // Chat apps mark bold text with stars, which are no bullets.
  const bool is_bold = typed.starts_with('*') && typed.ends_with('*');
  return {place, std::string(line.substr(0, line.find_last_not_of('*') + 1)),
          line.size() != typed.size() && !is_bold};
}

// Returns whether the line is a greeting, a sign-off or another sentence of the message around the list.
bool is_prose(const std::string& line) {
  constexpr std::size_t most_words = 7;
  static constexpr auto openings = std::to_array<std::string_view>(
      {"hi all",       "hi everyone", "hi there",  "hello",        "dear",        "good morning",
       "good evening", "here are",    "here is",   "here s",       "thanks",      "thank you",
       "many thanks",  "cheers",      "regards",   "kind regards", "best wishes", "blessings",
       "god bless",    "see you",     "sent from", "get outlook",  "please"});
  const std::string words = join(words_in(line), " ") + ' ';
  return words == "hi " || split(read_name(line).name, ' ').size() > most_words ||
         std::ranges::any_of(openings, [&](std::string_view opening) {
           return words.starts_with(std::string(opening) + ' ');
         });
}

class PastedList {
 public:
  PastedList(const Grid& grid, const RosterOptions& options) : grid_(grid), builder_(options) {}

  Roster read() && {
    for (const Grid::Row& row : grid_.rows) take(row);
    // In a numbered or bulleted list, a line with no marker is no name.
    const auto marked = std::ranges::count(lines_, true, &ListLine::is_marked);
    if (marked >= 2 && 3 * marked >= std::ssize(lines_)) keep_marked_lines();
    all_or_none(lines_, [&](const ListLine& line) { add(line); });
    return std::move(builder_).finish();
  }

 private:
  Diagnostics& notes() { return builder_.roster().notes; }

  void take(const Grid::Row& row) {
    const std::string typed = without_hidden_marks(row.typed());
    ListLine line = list_line(grid_.at(row), typed);
    const std::string& text = line.text;
    const bool is_signature = std::exchange(follows_sign_off_, false) && &row == &grid_.rows.back();
    if (text.starts_with("sep=") || builder_.passes_over(text, line.place)) return;
    if (text.starts_with('#') || text.starts_with("//"))
      return notes().note("comment", line.place, "this is taken as a comment");
    if (!line.is_marked && (is_signature || (!text.ends_with(':') && is_prose(text)))) {
      follows_sign_off_ = !lines_.empty();
      return note_no_name(line);
    }
    if (text.ends_with(':') || left_out_by(text) != LeftOut::no) {
      heading_ = text.substr(0, text.find_last_not_of(':') + 1);
      return notes().note("heading", line.place, "this is taken as a heading");
    }
    line.heading = heading_;
    if (!is_header(text)) return lines_.push_back(std::move(line));
    if (std::exchange(has_header_, true)) return;
    for (const ListLine& above : std::exchange(lines_, {})) note_title(grid_, row_at(above.place), notes());
    if (card_key(text) != "name")
      notes().note("columns", line.place, "the names are those below " + in_quotes(text));
  }

  const Grid::Row& row_at(const Place& place) const {
    return *std::ranges::lower_bound(grid_.rows, place.line, {}, &Grid::Row::line);
  }

  void note_no_name(const ListLine& line) {
    notes().note("no-name", line.place, "this is taken as a part of the message, not as a player",
                 "if it is one, write it like the other names");
  }

  // Returns whether the line is a heading such as "Name". The test is stricter below the first few lines,
  // because every line above the header is discarded as a title.
  bool is_header(const std::string& line) const {
    constexpr std::size_t most_titles = 3;
    const Meaning meaning = meaning_of(line);
    const bool near_top = !has_header_ && lines_.size() < most_titles;
    if (line.find_first_of(separators) != std::string_view::npos || heading_key(line) == "first" ||
        meaning.child > 0)
      return false;
    return meaning.is_name() ? near_top || line.find_first_of("0123456789(") == std::string_view::npos
                             : near_top && meaning.kind == Meaning::Kind::unclear_name;
  }

  // A line without a marker may still be the heading of a division.
  void keep_marked_lines() {
    const ListLine* unmarked = nullptr;
    std::vector<ListLine> kept;
    for (const ListLine& line : lines_) {
      if (!line.is_marked) {
        unmarked = &line;
        note_no_name(line);
        continue;
      }
      kept.push_back(line);
      if (unmarked != nullptr && line.heading.empty()) kept.back().heading = unmarked->text;
    }
    lines_ = std::move(kept);
  }

  void add(ListLine line) {
    if (line.text.starts_with('\'') || (line.text.starts_with('"') && line.text.ends_with('"'))) {
      // The line may be one CSV cell, in quotes or with the apostrophe that guards a formula.
      if (const auto rows = splits_of(line.text, 1).back().grid.rows;
          rows.size() == 1 && rows[0].width() == 1)
        line.text = rows[0][0];
    } else {
      refuse_columns(line.text);
    }
    const NameText text = read_name(line.text);
    if (text.name.empty())
      throw bad_input("bad-name", "this line has an address or a phone number, but no name",
                      "add the name, or remove the line");
    const Grid::Row& row = row_at(line.place);
    const LeftOut left_out = grid_.struck_cells.contains({row.line(), row.first_filled()}) ? LeftOut::struck
                             : grid_.hidden_lines.contains(row.line())                     ? LeftOut::hidden
                                                                       : left_out_by(line.heading);
    const RosterLine details{.place = line.place, .heading = line.heading};
    // A message may have all of its names on one line.
    if (lines_.size() > 1 || has_header_ || text.several.size() < 3)
      return builder_.add(details, text, left_out);
    const std::string names =
        replace_all(replace_all(replace_all(line.text, " and ", ","), ";", ","), "&", ",");
    for (const std::string_view piece : split(names, ',')) {
      if (!trim(piece).empty()) builder_.add(details, read_name(piece), left_out);
    }
  }

  // A separator with no space after it comes from a spreadsheet. What follows may be a group, which must not
  // be lost.
  void refuse_columns(const std::string& line) const {
    const std::string text = without_contacts(line);
    const std::size_t end = text.find_first_of(separators);
    if (end == std::string::npos || text[end + 1] == ' ' || text.find('(') < end ||
        parse_ages(text.substr(end + 1)) || (lines_.size() == 1 && read_name(text).several.size() > 2))
      return;
    throw bad_input(
        "unclear-line", "this line could be one name, several names, or a name with more columns",
        "write one name on each line; for columns, start with a header such as name,division,group");
  }

  const Grid& grid_;
  RosterBuilder builder_;
  std::vector<ListLine> lines_;
  std::string heading_;
  bool has_header_ = false;
  bool follows_sign_off_ = false;
};

}  // namespace

Roster read_pasted_list(const Grid& grid, const RosterOptions& options) {
  return PastedList(grid, options).read();
}

}  // namespace steward::formats
