#include "formats/tables/table_file.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/encoding.hpp"
#include "formats/lines.hpp"
#include "formats/tables/csv.hpp"
#include "formats/workbook/workbook.hpp"

namespace steward::formats {
namespace {

constexpr std::size_t rows_searched = 30;
constexpr std::size_t bytes_searched = limits::mebibyte / 4;

// Returns whether `a` is a better header than `b`. Of two rows that fit equally well, one with a single cell
// loses, as it is probably a title. Of two ways to split one line, the one with more cells wins.
bool is_better(const HeadedGrid& a, const HeadedGrid& b) {
  const auto merit = [](const HeadedGrid& one) {
    const Grid::Row& row = one.headings();
    return std::tuple(-one.fit.missing, one.fit.known, row.count_filled() > 1, -row.line(), row.width());
  };
  return merit(a) > merit(b);
}

// Replaces `best` if `grid` has a better header, and returns whether it did.
bool improves(std::optional<HeadedGrid>& best, const std::shared_ptr<const Grid>& grid,
              const std::function<Fit(const Grid::Row&)>& judge) {
  bool improved = false;
  for (std::size_t row = 0; row < std::min(grid->rows.size(), rows_searched); ++row) {
    const HeadedGrid candidate{grid, row, judge(grid->rows[row])};
    if (candidate.fit.known == 0 || (best && !is_better(candidate, *best))) continue;
    best = candidate;
    improved = true;
  }
  return improved;
}

void keep_only(std::vector<Grid>& grids, const std::string& worksheet) {
  auto named = std::ranges::find(grids, worksheet, &Grid::worksheet);
  if (named == grids.end())
    named = std::ranges::find(grids, person_key(worksheet),
                              [](const Grid& grid) { return person_key(grid.worksheet); });
  if (named == grids.end()) {
    throw bad_input(
        "unknown-worksheet", "there is no worksheet " + in_quotes(worksheet),
        "use " + or_list(mapped(grids, [](const Grid& grid) { return in_quotes(grid.worksheet); })));
  }
  std::swap(*named, grids.front());
  grids.resize(1);
}

void check_size(const Grid& grid, std::size_t limit) {
  std::size_t size = 0;
  for (const Grid::Row& row : grid.rows) {
    for (const std::string& cell : row.cells()) size += cell.size() + 1;
  }
  if (size <= limit) return;
  throw bad_input(
      "limit",
      fmt::format("the text in the worksheet {} is larger than the limit of {} MiB",
                  in_quotes(grid.worksheet), limit / limits::mebibyte),
      "check that it is the right file, or choose a worksheet with " + option("worksheet", blank("NAME")));
}

}  // namespace

std::vector<ChosenColumn> parse_chosen_columns(const std::vector<std::string>& texts) {
  return mapped(texts, [](const std::string& text) {
    const auto equals = text.find('=');
    if (equals == std::string::npos)
      throw bad_input("bad-value", in_quotes(text) + " is not a field with its column",
                      "write FIELD=HEADING, as in name=C");
    return ChosenColumn{tidy(text.substr(0, equals)), tidy(text.substr(equals + 1))};
  });
}

std::optional<HeadedGrid> TableFile::find_header(const std::function<Fit(const Grid::Row&)>& judge) const {
  std::optional<HeadedGrid> best;
  for (const auto& worksheet : worksheets) {
    if (improves(best, worksheet, judge) && best->is_complete()) break;
  }
  if (!worksheets.empty()) return best;

  char separator = ',';
  // The comma is tried first, so that it wins when several separators fit equally well.
  std::vector<Split> splits = splits_of(std::string_view(text).substr(0, bytes_searched), rows_searched);
  std::ranges::reverse(splits);
  for (Split& split : splits) {
    split.grid.file = name;
    if (improves(best, std::make_shared<const Grid>(std::move(split.grid)), judge))
      separator = split.separator;
  }
  if (best && best->is_complete()) best->grid = std::make_shared<const Grid>(parse_csv(*this, separator));
  return best;
}

std::shared_ptr<const Grid> TableFile::as_list() const {
  if (!worksheets.empty()) return worksheets.front();
  Grid lines{.file = name};
  for_each_line(text, [&](std::string_view line, int number) {
    if (line.find_first_not_of(",;\t ") != std::string_view::npos) lines.add({number, {std::string(line)}});
  });
  return std::make_shared<const Grid>(std::move(lines));
}

Diagnostics TableFile::notes_on(const Grid& grid) const {
  Diagnostics all;
  if (worksheets.size() < 2) return all;
  std::vector<std::string> others;
  for (const auto& other : worksheets) {
    if (other.get() != &grid) others.push_back(in_quotes(other->worksheet));
  }
  all.note("worksheet", at(),
           fmt::format("the worksheet {} was read, and not {}", in_quotes(grid.worksheet), or_list(others)),
           "to read another, add " + option("worksheet", blank("NAME")));
  return all;
}

namespace {

TableFile read_content(const TablePath& source, std::size_t limit) {
  const RawFile raw = read_bytes(source.path, [&](std::string_view start) {
    return is_workbook(start) ? limits::workbook_bytes : limit;
  });
  if (!is_workbook(raw.bytes)) return decode(raw.name, raw.bytes);

  if (const auto csv = blaming({raw.name}, [&] { return zipped_csv(raw.bytes); })) {
    if (csv->size() <= limit) return decode(raw.name, *csv);
    throw bad_input(
        "limit",
        fmt::format("the file in this archive is larger than the limit of {} MiB", limit / limits::mebibyte),
        "check that it is the right file")
        .at({raw.name});
  }
  TableFile file(raw.name, "");
  blaming(file.at(), [&] {
    std::vector<Grid> grids = read_workbook(raw.name, raw.bytes);
    if (source.worksheet) keep_only(grids, *source.worksheet);
    // A hidden worksheet is read only if it is asked for.
    if (!std::ranges::all_of(grids, &Grid::is_hidden)) std::erase_if(grids, std::mem_fn(&Grid::is_hidden));
    for (Grid& grid : grids) {
      check_size(grid, limit);
      if (!grid.rows.empty() && grid.worksheet != guide_worksheet)
        file.worksheets.push_back(std::make_shared<const Grid>(std::move(grid)));
    }
  });
  return file;
}

}  // namespace

TableFile read_table_file(const TablePath& source, std::size_t limit) {
  TableFile file = read_content(source, limit);
  file.columns = source.columns;
  return file;
}

}  // namespace steward::formats
