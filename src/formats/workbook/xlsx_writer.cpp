#include <algorithm>
#include <limits>
#include <memory>

#include <xlsxwriter.h>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "formats/text_file.hpp"
#include "formats/workbook/readers.hpp"
#include "formats/workbook/workbook.hpp"
#include "formats/workbook/xlsx_values.hpp"
#include "host/system.hpp"

namespace steward::formats {
namespace {

using Kind = Table::Cell::Kind;

void check(lxw_error outcome) {
  if (outcome == LXW_NO_ERROR) return;
  throw bad_input("unwritable", std::string("the workbook cannot be made: ") + lxw_strerror(outcome),
                  "write CSV instead");
}

// Returns the column width that a cell needs, in characters. A number is shown to about ten digits.
int width_of(const Table::Cell& cell) {
  constexpr int widest_number = 11;
  constexpr int widest_text = 60;
  int width = 0;
  for (const char32_t character : unicode::decode(cell.text)) width += unicode::width(character);
  return std::min(width, cell.kind == Kind::number ? widest_number : widest_text);
}

lxw_error write_cell(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column, const Table::Cell& cell,
                     lxw_format* as_text) {
  if (cell.text.empty()) return LXW_NO_ERROR;
  if (cell.kind == Kind::number)
    return worksheet_write_number(sheet, row, column, number_in(cell.text), nullptr);
  if (cell.kind == Kind::truth)
    return worksheet_write_boolean(sheet, row, column, cell.text == "true" ? 1 : 0, nullptr);
  // The text may be a file name that is not valid UTF-8, which XML requires, so invalid bytes are replaced.
  return worksheet_write_string(sheet, row, column,
                                xlsx::escaped(unicode::encode(unicode::decode(cell.text))).c_str(), as_text);
}

// Gives the column's cells below the header a drop-down list of `words`. Other words may still be typed.
void offer(lxw_worksheet* sheet, lxw_col_t column, std::vector<std::string> words) {
  constexpr lxw_row_t last_row = 9999;
  std::vector<char*> list;
  list.reserve(words.size() + 1);
  for (std::string& word : words) list.push_back(word.data());
  list.push_back(nullptr);
  lxw_data_validation validation{.validate = LXW_VALIDATION_TYPE_LIST, .show_error = LXW_VALIDATION_OFF};
  // The cast suits both older versions of libxlsxwriter and later ones, which take the words as const.
  validation.value_list = const_cast<decltype(validation.value_list)>(list.data());
  check(worksheet_data_validation_range(sheet, 1, column, last_row, column, &validation));
}

void add_worksheet(lxw_workbook* workbook, const Worksheet& worksheet) {
  constexpr int margin = 3;
  constexpr int room_to_type = 16;
  const auto& [name, table, choices] = worksheet;
  lxw_worksheet* sheet = workbook_add_worksheet(workbook, name.empty() ? nullptr : name.c_str());
  lxw_format* bold = workbook_add_format(workbook);
  lxw_format* as_text = workbook_add_format(workbook);
  if (sheet == nullptr || bold == nullptr || as_text == nullptr) throw std::bad_alloc();
  format_set_bold(bold);
  // The text format keeps a name such as "=Sum" from becoming a formula when its cell is edited.
  format_set_num_format(as_text, "@");
  if (!name.empty()) format_set_text_wrap(as_text);
  worksheet_freeze_panes(sheet, 1, 0);

  std::vector<int> widths(table.headings().size(), choices.empty() ? 0 : room_to_type);
  lxw_row_t number = 0;
  const auto write_row = [&](const Table::Row& row, lxw_format* format) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      check(write_cell(sheet, number, static_cast<lxw_col_t>(column), row[column], format));
      widths[column] = std::max(widths[column], width_of(row[column]));
    }
    ++number;
  };
  write_row(table.header(), bold);
  for (const Table::Row& row : table.rows()) write_row(row, as_text);
  lxw_col_t column = 0;
  for (const int width : widths) {
    check(worksheet_set_column(sheet, column, column, width + margin, nullptr));
    if (column < choices.size() && !choices[column].empty()) offer(sheet, column, choices[column]);
    ++column;
  }
}

}  // namespace

// libxlsxwriter writes only to a file, so the workbook is written to a temporary folder and read back.
std::string write_xlsx(const std::vector<Worksheet>& worksheets) {
  const host::InterruptGuard until_cleared_away;
  const host::ScratchFolder folder;
  std::string scratch = folder.path();
  const std::string path = scratch + "/table.xlsx";
  lxw_workbook_options options{.tmpdir = scratch.data()};
  std::unique_ptr<lxw_workbook, void (*)(lxw_workbook*)> workbook(workbook_new_opt(path.c_str(), &options),
                                                                  lxw_workbook_free);
  if (!workbook) throw std::bad_alloc();
  for (const Worksheet& worksheet : worksheets) add_worksheet(workbook.get(), worksheet);
  check(workbook_close(workbook.release()));
  return read_bytes(path, [](std::string_view) { return std::numeric_limits<std::size_t>::max(); }).bytes;
}

}  // namespace steward::formats
