// A file that holds a table or a list, as text or as a workbook. This is the one place that decides which
// separator or worksheet to read.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "formats/grid.hpp"
#include "formats/text_file.hpp"

namespace steward::formats {

// The name of the worksheet of instructions in a template. Readers skip it without a note.
inline constexpr std::string_view guide_worksheet = "How to fill this in";

// How well a row would do as the header.
struct Fit {
  int known = 0;    // a score for its recognised headings; a row that scores 0 is not a header
  int missing = 0;  // how many required columns it lacks
};

struct HeadedGrid {
  std::shared_ptr<const Grid> grid;  // for a text file with an incomplete header, only the first rows
  std::size_t header = 0;            // the index of the header among the grid's rows
  Fit fit;

  const Grid::Row& headings() const { return grid->rows[header]; }
  bool is_complete() const { return fit.missing == 0; }
};

// A column that the user has chosen for a field.
struct ChosenColumn {
  std::string field;
  std::string heading;  // a whole heading, a column letter or part of a heading; empty to skip the field
};

// Parses choices of the form FIELD=HEADING.
std::vector<ChosenColumn> parse_chosen_columns(const std::vector<std::string>& texts);

struct TableFile : TextFile {
  TableFile(TextFile file = {}) : TextFile(std::move(file)) {}
  TableFile(std::string called, std::string content) : TextFile{std::move(called), std::move(content)} {}

  std::vector<std::shared_ptr<const Grid>> worksheets;  // the non-empty worksheets; none for a text file
  std::vector<ChosenColumn> columns;

  // Returns the row near the top that `judge` rates best as the header. A text file is tried with every
  // separator. In a workbook, the search stops at the first worksheet that has all the required columns.
  std::optional<HeadedGrid> find_header(const std::function<Fit(const Grid::Row&)>& judge) const;
  // Returns the grid for a list without a header: the first worksheet, or each line of text as one cell.
  std::shared_ptr<const Grid> as_list() const;
  // Returns a note that says which worksheet was read, if the workbook has several.
  Diagnostics notes_on(const Grid& grid) const;
};

struct TablePath {
  std::string path;  // "-" is standard input
  std::optional<std::string> worksheet;
  std::vector<ChosenColumn> columns;
};

// Reads a text file or a workbook. `limit` applies to the size of a text file, and to the text in each
// worksheet. Throws an Error as read_text does, and for a workbook that cannot be read or lacks the requested
// worksheet.
TableFile read_table_file(const TablePath& source, std::size_t limit = limits::input_bytes);

}  // namespace steward::formats
