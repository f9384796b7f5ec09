#include "formats/workbook/workbook.hpp"

#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <rapidcheck.h>

#include "base/prose.hpp"
#include "formats/workbook/xlsx_values.hpp"

namespace steward::formats {
namespace {

using Json = nlohmann::ordered_json;
using FilledCells = std::map<std::pair<std::size_t, std::size_t>, std::string>;  // by row and column, from 0

FilledCells filled_cells(const Grid& grid) {
  FilledCells cells;
  for (const Grid::Row& row : grid.rows) {
    for (std::size_t column = 0; column < row.width(); ++column) {
      if (!row[column].empty()) cells[{row.line() - 1, column}] = row[column];
    }
  }
  return cells;
}

// The answers are Python's values, and spell dates and lengths of time in its way.
std::string in_our_spelling(const Json& value) {
  if (value.is_null()) return "";
  if (!value.is_string()) {
    const std::string text = value.dump();
    return text.ends_with(".0") ? text.substr(0, text.size() - 2) : text;
  }
  return replace_all(replace_all(value.get<std::string>(), "T00:00:00", ""), "10 days, 15:", "255:");
}

FilledCells filled_cells(const Json& rows) {
  FilledCells cells;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      if (const std::string text = in_our_spelling(rows[row][column]); !text.empty())
        cells[{row, column}] = text;
    }
  }
  return cells;
}

void expect_the_answers(const std::filesystem::path& answers) {
  SCOPED_TRACE(answers.string());
  std::ifstream file(std::filesystem::path(answers).replace_extension(), std::ios::binary);
  const auto grids = read_workbook("a", std::string(std::istreambuf_iterator(file), {}));
  const Json sheets = Json::parse(std::ifstream(answers))["sheets"];
  ASSERT_EQ(grids.size(), sheets.size());
  for (const Grid& grid : grids) EXPECT_EQ(filled_cells(grid), filled_cells(sheets.at(grid.worksheet)));
}

TEST(Workbook, RealOnesGiveTheirCells) {
  const std::filesystem::path folder = "../shared/sheets";
  if (!exists(folder)) GTEST_SKIP() << "../shared is absent";
  int checked = 0;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() != ".json") continue;
    expect_the_answers(entry.path());
    ++checked;
  }
  EXPECT_GE(checked, 16);
}

TEST(Workbook, ReadsBackWhatItWrote) {
  EXPECT_TRUE(rc::check([] {
    const auto piece = rc::gen::element<std::string>("a", " ", "=", "'", "<", "&", "\n", "\r", "\t", "\x01",
                                                     "é", "🎲", "_x000D_", "_x005F", "1");
    const std::string text = join(*rc::gen::container<std::vector<std::string>>(piece), "") + '.';
    const int number = *rc::gen::arbitrary<int>();
    Table table = Table::with_columns({"text", "number", "truth"});
    table.add({text, number, true});
    const Cells cells = read_workbook("a", write_xlsx({{.table = table}})).at(0).rows.at(1).cells();
    RC_ASSERT(cells == (Cells{text, std::to_string(number), "true"}));
  }));
}

TEST(Workbook, TellsDatesFromNumbersByTheirFormat) {
  using enum xlsx::Shown;
  EXPECT_EQ(xlsx::custom_format("d/m/yyyy"), date);
  EXPECT_EQ(xlsx::custom_format("[h]:mm"), time);
  for (const char* code : {"General", "0.00", "0 \"years\"", "[Red]0", "0\\d"})
    EXPECT_EQ(xlsx::custom_format(code), number) << code;
  EXPECT_EQ(xlsx::text_of(46'023.5, date, xlsx::Epoch::year_1900), "2026-01-01 12:00:00");
  EXPECT_EQ(xlsx::text_of(1, date, xlsx::Epoch::year_1900), "1900-01-01");
}

}  // namespace
}  // namespace steward::formats
