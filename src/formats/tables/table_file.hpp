// A file that holds a table or a list, as text or as a workbook. This is the one place that decides which
// separator or worksheet to read.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "formats/grid.hpp"
#include "formats/text_file.hpp"

namespace steward::formats {

// The worksheet of a template that explains the other. It is passed over without a word.
inline constexpr std::string_view guide_worksheet = "How to fill this in";

// How well a row would do as the header.
struct Fit {
  int known = 0;    // a row with nothing known in it is no header
  int missing = 0;  // of the columns that must be there
};

struct HeadedGrid {
  std::shared_ptr<const Grid> grid;  // of a text file that lacks a column, only the top
  std::size_t header = 0;            // among the rows
  Fit fit;

  const Grid::Row& headings() const { return grid->rows[header]; }
  bool is_complete() const { return fit.missing == 0; }
};

struct TableFile : TextFile {
  TableFile(TextFile file = {}) : TextFile(std::move(file)) {}
  TableFile(std::string called, std::string content) : TextFile{std::move(called), std::move(content)} {}

  std::vector<std::shared_ptr<const Grid>> worksheets;  // those that hold anything; none for a text file

  // The row near the top that fits best, under any separator, or in the first worksheet that has the columns.
  std::optional<HeadedGrid> find_header(const std::function<Fit(const Grid::Row&)>& judge) const;
  // For a list without a header: the first worksheet, or each line of text as one cell.
  std::shared_ptr<const Grid> as_list() const;
  // What the user should know about how this grid of the file was read.
  Diagnostics notes_on(const Grid& grid) const;
};

struct TablePath {
  std::string path;  // "-" is standard input
  std::optional<std::string> worksheet;
};

// `limit` is for the text, also that in a worksheet's cells. Throws an Error as read_text does, and for a
// workbook that cannot be read or lacks the worksheet.
TableFile read_table_file(const TablePath& source, std::size_t limit = limits::input_bytes);

}  // namespace steward::formats
