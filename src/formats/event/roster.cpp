#include "formats/event/roster.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/as_typed.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/random.hpp"
#include "formats/contacts.hpp"
#include "formats/event/roster_builder.hpp"
#include "formats/event/roster_headings.hpp"
#include "formats/lines.hpp"
#include "formats/tables/columns.hpp"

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

// Joins a header of two rows into one, as where "Name" or "Child" stands above "First" and "Last".
HeadedGrid with_one_header_row(HeadedGrid grid) {
  using enum Meaning::Kind;
  const std::vector<Grid::Row>& rows = grid.grid->rows;
  const auto has_parts = [&](std::size_t row) {
    const auto kinds =
        mapped(rows[row].cells(), [](const std::string& cell) { return meaning_of(cell).kind; });
    return std::ranges::count(kinds, first_name) > 0 && std::ranges::count(kinds, last_name) > 0;
  };
  const std::size_t lower = has_parts(grid.header) ? grid.header : grid.header + 1;
  if (lower == 0 || lower == rows.size() || !has_parts(lower) ||
      rows[lower].line() != rows[lower - 1].line() + 1)
    return grid;
  Cells cells(std::max(rows[lower].width(), rows[lower - 1].width()));
  std::string owner;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const std::string above = tidy(rows[lower - 1][column]);
    const std::string below = tidy(rows[lower][column]);
    if (const Meaning::Kind kind = meaning_of(above).kind; !above.empty())
      owner = kind == name || kind == others_name || kind == aside ? above : "";
    const Meaning::Kind kind = meaning_of(below).kind;
    cells[column] = below.empty() ? above : below;
    if (!owner.empty() && (kind == first_name || kind == last_name))
      cells[column] = owner + (kind == first_name ? " first name" : " last name");
  }
  if (lower == grid.header && Grid::Row(0, cells).repeats(rows[lower])) return grid;
  Grid joined = *grid.grid;
  joined.rows[lower] = {rows[lower].line(), cells};
  joined.rows.erase(joined.rows.begin() + static_cast<std::ptrdiff_t>(lower - 1));
  return {std::make_shared<const Grid>(std::move(joined)), lower - 1, grid.fit};
}

// Copies the text of each merged cell to the rows that it spans, as where siblings share one church.
HeadedGrid with_merges_filled(HeadedGrid grid) {
  if (grid.grid->merges.empty()) return grid;
  Grid filled = *grid.grid;
  std::size_t budget = limits::table_rows;  // Merges cannot overlap, but those of a damaged file might.
  for (const auto& [first, last, column] : filled.merges) {
    auto row = std::ranges::lower_bound(filled.rows, first, {}, &Grid::Row::line);
    if (first <= grid.headings().line() || row == filled.rows.end() || row->line() != first) continue;
    const std::string text((*row)[column]);
    for (++row; !text.empty() && row != filled.rows.end() && row->line() <= last && budget > 0; ++row) {
      Cells cells = row->cells();
      cells.resize(std::max(cells.size(), column + 1));
      cells[column] = text;
      *row = {row->line(), cells};
      --budget;
    }
  }
  grid.grid = std::make_shared<const Grid>(std::move(filled));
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
  if (header && header->is_complete() && (has_columns(*header) || wants_columns))
    return read_sign_up_rows(file, with_merges_filled(with_one_header_row(with_header(*header))), options);
  if (header && !header->is_complete() && (wants_columns || is_form_header(*header)))
    throw no_name_column(*header);
  if (wants_columns)
    throw bad_input("no-columns", "this is a plain list, with no columns to choose or to read ages from",
                    "leave out " + option("column") + " and " + option("ages"))
        .at(file.at());
  try {
    const auto grid =
        header && header->is_complete() && !file.worksheets.empty() ? header->grid : file.as_list();
    Roster roster = read_pasted_list(*grid, options);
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
  roster.notes = roster.notes.merged_by_cause();
  if (roster.lines.empty())
    throw bad_input("no-players", "there are no names in it", "write one name on each line", roster.notes)
        .at(file.at());
  return roster;
}

FormHeadings::FormHeadings(const TableFile& file) {
  refuse_endless_list(file);
  const auto header = find_roster_header(file, {});
  if (header && header->headings().width() > 1) keys_ = mapped(header->headings().cells(), heading_key);
}

bool FormHeadings::fit(const std::string& shape) const {
  return shape == shape_of_first(parse_int(split(shape, ':').front()).value_or(0));
}

std::string FormHeadings::shape_of_first(std::size_t count) const {
  if (keys_.empty()) return "";
  Cells keys = keys_;
  keys.resize(std::min(keys.size(), count));
  return fmt::format("{}:{:x}", keys.size(), number(derive(Seed{}, join(keys, ","))));
}

}  // namespace steward::formats
