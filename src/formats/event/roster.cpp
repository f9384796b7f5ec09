#include "formats/event/roster.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/all_or_none.hpp"
#include "base/as_typed.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/contacts.hpp"
#include "formats/event/roster_headings.hpp"
#include "formats/event/roster_text.hpp"
#include "formats/lines.hpp"

namespace steward::formats {
namespace {

// Throws an Error for a file with far more rows than the limit on players. The exact limit is checked as
// players enter the event; this check avoids parsing millions of rows first.
void refuse_endless_list(const TableFile& file) {
  constexpr std::size_t most_lines = std::size_t{10} * limits::players;
  const auto refuse = [](const Place& place) {
    throw bad_input("limit", fmt::format("the list runs far past the limit of {} players", limits::players),
                    "check that it is the right file")
        .at(place);
  };
  std::size_t filled = 0;
  for_each_line(file.text, [&](std::string_view line, int number) {
    if (line.find_first_not_of(",; \t") != std::string_view::npos && ++filled > most_lines)
      refuse(file.at(number));
  });
  for (const auto& grid : file.worksheets) {
    if (grid->rows.size() > most_lines) refuse(grid->at(grid->rows[most_lines]));
  }
}

bool names_no_group(const std::string& cell) {
  static constexpr std::array<std::string_view, 5> answers{"no", "na", "none.", "no church",
                                                           "not applicable"};
  return cell.empty() || is_placeholder(cell) || find_word(answers, cell);
}

class SheetReader {
 public:
  SheetReader(const HeadedGrid& grid, const RosterColumns& columns, const RosterOptions& options)
      : grid_(grid), columns_(columns), sheet_(grid, columns.picks), options_(options) {}

  Roster read(const TableFile& file) && {
    roster_.notes.add(sheet_.notes(file));
    note_columns();
    all_or_none(sheet_.rows(), [&](const SpreadsheetRow& row) { add(row); });
    const auto division = std::ranges::find(columns_.picks, "division", &Spreadsheet::Pick::name)->position;
    if (division) roster_.division_heading = grid_.grid->at(grid_.headings().line(), *division);
    roster_.division_is_optional = columns_.division_is_optional && options_.bands.empty();
    return std::move(roster_);
  }

 private:
  void note_columns() {
    std::vector<std::string> names;
    std::vector<std::string> others;
    for (const auto& [field, position] : columns_.picks) {
      if (!position) continue;
      const std::string heading = without_contacts(tidy(grid_.headings()[*position]));
      const std::string label = heading.empty() ? "column " + column_letters(*position) : in_quotes(heading);
      field.ends_with("name") ? names.push_back(label)
                              : others.push_back(fmt::format("the {} from {}", field, label));
    }
    others.insert(others.begin(), "took the name from " + and_list(names));
    roster_.notes.note("columns", grid_.grid->at(grid_.headings()), join(others, "; "));
  }

  // Returns a name or group cell without any contact details that were typed into it by mistake. A cell of
  // only digits is kept, because a name may be a number.
  std::string plain(const SpreadsheetRow& row, std::string_view column) {
    const std::string cell = without_hidden_marks(sheet_.text(row, column));
    if (!has_contact(cell) || cell.find_first_not_of("0123456789") == std::string::npos) return tidy(cell);
    note_contacts_left_out(sheet_.place(row, column), roster_.notes);
    return tidy(without_contacts(cell));
  }

  std::string name_in(const SpreadsheetRow& row) {
    const std::string name = plain(row, sheet_.text(row, "name").empty() ? "first name" : "name");
    const std::string last = plain(row, "last name");
    // A "Name" column beside a "Surname" column holds the first name, unless it already ends with the
    // surname.
    return name.ends_with(' ' + last) ? name : tidy(name + ' ' + last);
  }

  // Returns whether the row is not a player and must be skipped. If so, adds a note or a warning that says
  // why.
  bool passes_over(const SpreadsheetRow& row, const std::string& name) {
    const Grid::Row& whole = *row.whole;
    const auto is_figure = [](const std::string& cell) {
      return parse_bool(trim(cell)) || cell.find_first_not_of("0123456789.,$ ") == std::string::npos;
    };
    if (is_total(name) || (is_total(whole[whole.first_filled()]) && is_figure(name))) {
      note_total(row.place, roster_.notes);
    } else if (name.empty() && std::ranges::all_of(whole.cells(), is_figure) &&
               std::ranges::all_of(row.cells, &std::string::empty)) {
      roster_.notes.note("no-name", row.place,
                         "this row has only numbers or tick boxes, so it is taken as blank");
    } else if (name.empty() &&
               std::ranges::count(options_.columns, RosterField::name, &ColumnChoice::field) > 0) {
      // The chosen column may be a form's column for a second child, which is empty in most rows.
      roster_.notes.warning("no-name", row.place,
                            "this row has no name in the chosen column, so it enters nobody",
                            "fill it in, if it should");
    } else {
      return false;
    }
    return true;
  }

  void add(const SpreadsheetRow& row) {
    const std::string name = name_in(row);
    if (passes_over(row, name)) return;
    RosterLine line{.place = row.place, .name = checked_name(name, "a player's name")};
    ask_if_several_names(line, sheet_.text(row, "name") + sheet_.text(row, "first name"));
    if (const std::string group = plain(row, "group"); !names_no_group(group))
      line.details.group =
          blaming(sheet_.place(row, "group"), [&] { return checked_name(group, "a group's name"); });
    if (const std::string division = plain(row, "division"); !division.empty())
      line.details.division = division;
    line.details.fixed_table = sheet_.number(row, "table", 1, tournament::most_tables);
    line.details.seed = sheet_.number(row, "seed", 1, limits::players);
    if (const std::string& deck = sheet_.text(row, "deck"); !deck.empty())
      line.deck = beside(sheet_.grid().file, deck);
    if (!line.details.division && !sheet_.text(row, "age").empty())
      blaming(sheet_.place(row, "age"), [&] { place_by_age(line, sheet_.text(row, "age")); });
    roster_.lines.push_back(std::move(line));
  }

  void ask_if_several_names(const RosterLine& line, const std::string& cell) {
    const auto has = [&](const char* joint) { return cell.find(joint) != std::string::npos; };
    if (!has(" and ") && !has(" & ") && !has("\n")) return;
    roster_.doubts.push_back(question("several-names",
                                      in_quotes(line.name) + " could be one player or several",
                                      {go_on("enter each such row as one player")}, "give each child a row")
                                 .at(line.place));
  }

  void place_by_age(RosterLine& line, const std::string& cell) const {
    const auto ages = parse_ages(cell);
    if (!ages)
      throw bad_input("bad-age", fmt::format("the age of {} is not a number of years", line.name),
                      "type it as a whole number");
    const auto band =
        std::ranges::find_if(options_.bands, [&](const AgeBand& one) { return one.ages.holds(*ages); });
    if (band == options_.bands.end())
      throw bad_input("bad-age", fmt::format("the age of {} fits no division", line.name),
                      "correct it, or widen the " + option("ages") + " of a division");
    line.details.division = band->division;
    line.age = ages->least;
  }

  const HeadedGrid& grid_;
  const RosterColumns& columns_;
  Spreadsheet sheet_;
  const RosterOptions& options_;
  Roster roster_;
};

// Inserts a blank header if the supposed header is really a player's row: it has no known heading, and has a
// contact detail, an age, or a value that recurs in its column. Columns are then chosen by letter.
HeadedGrid with_header(HeadedGrid grid) {
  const Grid::Row& first = grid.headings();
  const Cells cells = first.cells();
  const auto is_answer = [&](const std::string& cell) {
    const auto repeats_it = [&](const Grid::Row& row) {
      return &row != &first && row[&cell - cells.data()] == cell;
    };
    return !cell.empty() &&
           (has_contact(cell) || parse_ages(cell) || std::ranges::any_of(grid.grid->rows, repeats_it));
  };
  if (grid.fit.known > 1 || std::ranges::none_of(cells, is_answer)) return grid;
  Grid headed = *grid.grid;
  headed.rows.insert(headed.rows.begin() + static_cast<std::ptrdiff_t>(grid.header),
                     {first.line(), Cells(first.width())});
  grid.grid = std::make_shared<const Grid>(std::move(headed));
  return grid;
}

// Returns whether the grid is a table instead of a plain list. In a text file, a header of one cell means a
// plain list, whose names may contain commas. A worksheet is a table if its header or any row below has
// several filled cells.
bool has_columns(const HeadedGrid& grid) {
  if (grid.grid->worksheet.empty()) return grid.headings().width() > 1;
  return std::ranges::any_of(std::span(grid.grid->rows).subspan(grid.header),
                             [](const Grid::Row& row) { return row.count_filled() > 1; });
}

// Returns whether the row looks like the header of a form, although it has no heading for players' names.
bool is_form_header(const HeadedGrid& grid) {
  const auto count = [&](auto... kinds) {
    return std::ranges::count_if(grid.headings().cells(), [&](const std::string& cell) {
      return ((meaning_of(cell).kind == kinds) || ...);
    });
  };
  using enum Meaning::Kind;
  return count(others_name) > 0 ||
         (has_columns(grid) && (count(unclear_name, last_name) > 0 || count(aside, group, age) > 1));
}

Roster read_any(const TableFile& file, const RosterOptions& options) {
  const auto header = find_roster_header(file, options.columns);
  const bool wants_columns = !options.columns.empty() || !options.bands.empty();
  if (header && header->is_complete() && (has_columns(*header) || wants_columns)) {
    const HeadedGrid grid = with_header(*header);
    const RosterColumns columns =
        choose_columns(grid, options.columns, options.bands.empty() ? WithAges::no : WithAges::yes);
    return SheetReader(grid, columns, options).read(file);
  }
  if (header && !header->is_complete() && (wants_columns || is_form_header(*header)))
    throw no_name_column(*header);
  if (wants_columns)
    throw bad_input("no-columns", "this is a plain list, with no columns to choose or to read ages from",
                    "leave out " + option("column") + " and " + option("ages"))
        .at(file.at());
  try {
    const auto grid =
        header && header->is_complete() && !file.worksheets.empty() ? header->grid : file.as_list();
    Roster roster = read_pasted_list(*grid);
    roster.notes.add(file.notes_on(*grid));
    return roster;
  } catch (const Error& error) {
    // If even the first lines have several cells, the file is a table whose name column was not recognised.
    const Place& first = error.details().empty() ? error.cause().place : error.details().begin()->place;
    if (header && error.cause().code == "unclear-line" && first.line >= 1 &&
        first.line <= header->headings().line())
      throw no_name_column(*header);
    throw;
  }
}

}  // namespace

Roster read_roster(const TableFile& file, const RosterOptions& options) {
  refuse_endless_list(file);
  Roster roster = read_any(file, options);
  if (roster.lines.empty())
    throw bad_input("no-players", "there are no names in it", "write one name on each line").at(file.at());
  roster.notes = roster.notes.merged_by_cause();
  return roster;
}

}  // namespace steward::formats
