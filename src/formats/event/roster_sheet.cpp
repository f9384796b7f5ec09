// Reads the rows of a sign-up sheet, once its header is known.

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/all_or_none.hpp"
#include "base/as_typed.hpp"
#include "base/error.hpp"
#include "base/keywords.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"
#include "formats/contacts.hpp"
#include "formats/event/roster_builder.hpp"
#include "formats/event/roster_headings.hpp"
#include "formats/tables/spreadsheet.hpp"
#include "formats/text_file.hpp"

namespace steward::formats {
namespace {

bool names_no_group(const std::string& cell) {
  static constexpr std::array<std::string_view, 5> answers{"no", "na", "none.", "no church",
                                                           "not applicable"};
  return cell.empty() || is_placeholder(cell) || find_word(answers, cell);
}

// Returns the first word of a cell such as "Cancelled - rang on Tuesday". Any other cell is returned whole,
// and so is "Cancelled: no".
std::string_view without_reason(std::string_view cell) {
  const auto mark = std::min({cell.find(" - "), cell.find(" – "), cell.find_first_of(":(")});
  if (mark == std::string_view::npos) return cell;
  if (const std::string key = card_key(cell.substr(0, mark)); key != "cancelled" && key != "canceled")
    return cell;
  return parse_bool(plain_key(cell.substr(mark))).value_or(true) ? cell.substr(0, mark) : cell;
}

// Returns whether the cell is a remark such as "Please cancel". "Cancelled: no" is not one, and neither is
// agreeing to a cancellation policy.
bool mentions_cancelling(std::string_view cell) {
  if (cell.find("ancel") == std::string_view::npos && cell.find("ANCEL") == std::string_view::npos)
    return false;
  const std::vector<std::string> words = words_in(cell);
  const bool is_denied = words.size() == 2 && !parse_bool(words[1]).value_or(true);
  return std::ranges::any_of(words, [](const std::string& word) { return word.starts_with("cancel"); }) &&
         !is_denied && std::ranges::count(words, "policy") == 0;
}

// Returns whether the text reads as something that a form asks every family to agree to.
bool speaks_of_agreeing(std::string_view text) {
  static constexpr std::array<std::string_view, 9> stems{
      "accept", "acknowledg", "agree", "conditions", "consent", "declar", "polic", "terms", "underst"};
  return std::ranges::any_of(words_in(text), [](const std::string& word) {
    return std::ranges::any_of(stems, [&](std::string_view stem) { return word.starts_with(stem); });
  });
}

std::vector<Spreadsheet::Pick> picks_of_all(const std::vector<RosterColumns>& children) {
  std::vector<Spreadsheet::Pick> picks;
  for (const RosterColumns& child : children) append(picks, child.picks);
  return picks;
}

// Returns whether `player list` wrote the sheet. Its names are then exactly as the organiser chose them.
bool is_player_list(const HeadedGrid& grid) {
  const Cells headings = grid.headings().cells();
  return std::ranges::count(headings, "deck_verdict") > 0 && std::ranges::count(headings, "active") > 0;
}

class SignUpSheet {
 public:
  SignUpSheet(const HeadedGrid& grid, const RosterOptions& options)
      : grid_(grid),
        options_(options),
        children_(
            choose_columns(grid, options.columns, options.bands.empty() ? WithAges::no : WithAges::yes)),
        meanings_(mapped(grid.headings().cells(), meaning_of)),
        sheet_(grid, picks_of_all(children_)),
        builder_(options),
        ages_(options.day),
        is_player_list_(is_player_list(grid)) {}

  Roster read(const TableFile& file) && {
    Roster& roster = builder_.roster();
    roster.notes.add(sheet_.notes(file));
    note_columns();
    for (const RosterColumns& child : children_) {
      if (options_.bands.empty()) break;
      for (const SpreadsheetRow& row : sheet_.rows()) ages_.learn_from(text(row, child, "age"));
    }
    all_or_none(sheet_.rows(), [&](const SpreadsheetRow& row) { add_row(row); });
    ask_about_cancelling();
    if (const auto division = position(children_.front(), "division"))
      roster.division_heading = grid_.grid->at(grid_.headings().line(), *division);
    roster.division_is_optional = children_.front().division_is_optional && options_.bands.empty();
    roster.has_unread_ages = options_.bands.empty() && std::ranges::any_of(meanings_, [](const Meaning& one) {
                               return one.kind == Meaning::Kind::age || one.kind == Meaning::Kind::birth_date;
                             });
    return std::move(builder_).finish();
  }

 private:
  // A child beside whom a remark stands.
  struct Remarked {
    Place place;
    std::string name;
  };

  static std::optional<std::size_t> position(const RosterColumns& child, std::string_view field) {
    return std::ranges::find(child.picks, field, &Spreadsheet::Pick::name)->position;
  }

  // Returns one child's part of a row, in the form that the Spreadsheet's own functions take.
  SpreadsheetRow part_of(const SpreadsheetRow& row, const RosterColumns& child) const {
    const auto size = std::ssize(child.picks);
    const auto first = row.cells.begin() + (&child - children_.data()) * size;
    return {row.place, {first, first + size}, row.whole};
  }

  std::string text(const SpreadsheetRow& row, const RosterColumns& child, std::string_view field) const {
    return without_hidden_marks(sheet_.text(part_of(row, child), field));
  }

  Place place(const SpreadsheetRow& row, const RosterColumns& child, std::string_view field) const {
    const auto column = position(child, field);
    return column ? grid_.grid->at(row.place.line, *column) : row.place;
  }

  void note_columns() {
    std::map<std::string, std::vector<std::string>> labels;
    for (const auto& [field, column] : picks_of_all(children_)) {
      if (!column) continue;
      const std::string heading = without_contacts(tidy(grid_.headings()[*column]));
      const std::string label = heading.empty() ? "column " + column_letters(*column) : in_quotes(heading);
      auto& own = labels[field.ends_with("name") ? "name" : std::string(field)];
      if (std::ranges::count(own, label) == 0) own.push_back(label);
    }
    std::vector<std::string> parts;
    for (const std::string_view field : roster_fields.words) {
      if (const auto own = labels.find(std::string(field)); own != labels.end())
        parts.push_back(fmt::format("the {} from {}", field, and_list(own->second)));
    }
    builder_.roster().notes.note("columns", grid_.grid->at(grid_.headings()), "took " + join(parts, "; "));
  }

  void keep_remarks(const Grid::Row& row, const std::string& child) {
    ++children_kept_;
    for (std::size_t column = 0; column < row.width(); ++column) {
      if (!mentions_cancelling(row[column])) continue;
      const std::string remark = fmt::format("{}: {}", grid_.headings()[column], row[column]);
      remarks_on_cancelling_[remark].push_back({grid_.grid->at(row), child});
    }
  }

  // A remark such as "Please cancel" may be about something else, so the organiser decides. An agreement that
  // every row repeats is the form's own wording.
  void ask_about_cancelling() {
    std::vector<Remarked> found;
    for (const auto& [remark, children] : remarks_on_cancelling_) {
      const bool is_repeated = children.front().place != children.back().place;
      const bool is_forms_own =
          is_repeated && children.size() == children_kept_ && speaks_of_agreeing(remark);
      if (!is_forms_own) append(found, children);
    }
    if (found.empty()) return;
    std::ranges::stable_sort(found, {}, [](const Remarked& child) { return child.place.line; });
    builder_.roster().doubts.push_back(
        question("may-have-cancelled",
                 "a remark mentions cancelling beside " + and_list(mapped(found, &Remarked::name)),
                 {go_on("enter everyone who has such a remark")},
                 "if a child is not coming, change the remark to the one word Cancelled")
            .at(found.front().place));
  }

  // Returns what the row's status says, or else its place in the sheet.
  LeftOut status_of(const Grid::Row& row) const {
    using enum Meaning::Kind;
    for (std::size_t column = 0; column < row.width(); ++column) {
      const Meaning::Kind kind = column < meanings_.size() ? meanings_[column].kind : nothing;
      const std::string_view cell = trim(row[column]);
      if ((kind == attending || kind == cancelled) && parse_bool(cell) == (kind == cancelled))
        return LeftOut::cancelled;
      // In other columns, a word such as "declined" may be about something else, such as photographs.
      const bool is_status = kind == status || kind == attending || kind == cancelled;
      const std::string_view word = without_reason(cell);
      const bool is_plain =
          word.size() < 20 && (card_key(word).starts_with("cancel") || card_key(word).starts_with("wait"));
      if ((is_status || is_plain) && left_out_by(word) != LeftOut::no) return left_out_by(word);
    }
    return grid_.grid->hidden_lines.contains(row.line()) ? LeftOut::hidden : section_;
  }

  void add_row(const SpreadsheetRow& row) {
    const Grid::Row& whole = *row.whole;
    const std::string_view first = whole[whole.first_filled()];
    if (whole.count_filled() == 1 && left_out_by(first) != LeftOut::no) {
      section_ = left_out_by(first);
      return;
    }
    bool has_child = false;
    for (const RosterColumns& child : children_) has_child = add_child(row, child) || has_child;
    if (has_child || builder_.passes_over(first, row.place)) return;
    const bool has_details =
        std::ranges::any_of(row.cells, [](const std::string& cell) { return !words_in(cell).empty(); });
    builder_.roster().notes.add({has_details ? Severity::warning : Severity::note, "no-name", row.place,
                                 "this row has no name, so it enters nobody",
                                 has_details ? "fill it in, if it should" : ""});
  }

  NameText name_in(const SpreadsheetRow& row, const RosterColumns& child, std::string_view field) const {
    if (is_player_list_) return {.name = text(row, child, field), .is_exact = true};
    NameText name = read_name(text(row, child, field));
    const NameText last = read_name(text(row, child, "last name"));
    // A "Name" column beside a "Surname" column holds the first name, unless it already ends with the
    // surname.
    const auto add_surname = [&](std::string& own) {
      const bool has_it =
          person_key(own).ends_with(person_key(last.name)) && own.find(' ') != std::string::npos;
      own = tidy(with_capitals(own) + (has_it ? "" : ' ' + with_capitals(last.name)));
    };
    add_surname(name.name);
    std::ranges::for_each(name.several, add_surname);
    if (name.rest.empty()) name = {name.name, last.tag, last.rest, name.several};
    return name;
  }

  // Returns the group in a cell. A ditto repeats the row above, and a remark in small letters is left out.
  std::string group_in(const std::string& cell) {
    static constexpr std::array<std::string_view, 4> dittos{"\"", "ditto", "as above", "same as above"};
    if (is_player_list_) return cell;
    std::string group = tidy(without_contacts(cell));
    if (std::ranges::count(dittos, person_key(group)) > 0) return last_group_;
    for (const std::string_view mark : {" (", " - ", " – "}) {
      const std::size_t start = group.find(mark);
      const char next = start == std::string::npos ? ' ' : group[start + mark.size()];
      if (next >= 'a' && next <= 'z' && !unicode::is_in_one_case(group)) group.resize(start);
    }
    return last_group_ = group;
  }

  // Returns whether this part of the row has a child.
  bool add_child(const SpreadsheetRow& row, const RosterColumns& child) {
    const std::string_view field =
        text(row, child, "name").empty() && position(child, "first name") ? "first name" : "name";
    const std::string cell = text(row, child, field);
    // A surname alone is the family's, and enters no further child.
    if (cell.empty() ? children_.size() > 1 : builder_.passes_over(cell, row.place)) return !cell.empty();
    const NameText name = name_in(row, child, field);
    const Grid::Row& whole = *row.whole;
    if (name.name.empty() ||
        (parse_int(name.name) && builder_.passes_over(whole[whole.first_filled()], row.place)))
      return false;
    RosterLine line{.place = place(row, child, field)};
    const bool is_struck =
        grid_.grid->struck_cells.contains({whole.line(), position(child, field).value_or(0)});
    if (const std::string group = group_in(text(row, child, "group")); !names_no_group(group))
      line.details.group =
          blaming(place(row, child, "group"), [&] { return checked_name(group, "a group's name"); });
    if (const std::string division = tidy(without_contacts(text(row, child, "division"))); !division.empty())
      line.details.division = division;
    line.details.fixed_table = sheet_.number(part_of(row, child), "table", 1, tournament::most_tables);
    line.details.seed = sheet_.number(part_of(row, child), "seed", 1, limits::players);
    if (const std::string deck = text(row, child, "deck"); !deck.empty())
      line.deck = beside(sheet_.grid().file, deck);
    if (!line.details.division && !options_.bands.empty()) place_by_age(line, name.name, row, child);
    const LeftOut left_out = is_struck ? LeftOut::struck : status_of(whole);
    if (left_out == LeftOut::no) keep_remarks(whole, name.name);
    builder_.add(std::move(line), name, left_out);
    return true;
  }

  void place_by_age(RosterLine& line, const std::string& name, const SpreadsheetRow& row,
                    const RosterColumns& child) const {
    const std::string cell = text(row, child, "age");
    const Place where = place(row, child, "age");
    const auto fault = [&](const char* code, const std::string& cause, const Message& fix) {
      line.age_fault = bad_input(code, fmt::format("the age of {} {}", name, cause), fix).at(where);
    };
    if (cell.empty()) {
      const auto column = position(child, "age");
      return fault("no-age",
                   column ? fmt::format("is blank, in cell {}{}", column_letters(*column), where.line)
                          : "has no column",
                   "fill it in");
    }
    const auto ages = ages_.read(cell);
    if (!ages)
      return fault("bad-age", "is neither a number of years nor a birth date", "type it as a whole number");
    const auto band =
        std::ranges::find_if(options_.bands, [&](const AgeBand& one) { return one.ages.holds(*ages); });
    if (band == options_.bands.end() && ages->least != ages->most)
      return fault("bad-age", "can be read in ways that fit no one division",
                   "type a whole number, or a date with its year first");
    if (band == options_.bands.end())
      return fault("bad-age", "fits no division",
                   "correct it, or widen the " + option("ages") + " of a division");
    line.details.division = band->division;
    line.age = ages->least;
  }

  const HeadedGrid& grid_;
  const RosterOptions& options_;
  std::vector<RosterColumns> children_;
  std::vector<Meaning> meanings_;
  Spreadsheet sheet_;  // It has the fields of each child, one child after another.
  RosterBuilder builder_;
  AgeColumn ages_;
  bool is_player_list_;
  std::string last_group_;
  std::map<std::string, std::vector<Remarked>> remarks_on_cancelling_;  // by heading and remark
  std::size_t children_kept_ = 0;
  LeftOut section_ = LeftOut::no;
};

}  // namespace

Roster read_sign_up_rows(const TableFile& file, const HeadedGrid& grid, const RosterOptions& options) {
  return SignUpSheet(grid, options).read(file);
}

}  // namespace steward::formats
