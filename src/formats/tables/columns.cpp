#include "formats/tables/columns.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward::formats {
namespace {

using Picks = std::vector<Spreadsheet::Pick>;

class Matcher {
 public:
  explicit Matcher(const Layout& layout) : layout_(layout) {
    for (const Column& column : layout.columns) {
      auto& keys = keys_.emplace_back(1, heading_key(column.name));
      for (const std::string_view other : column.other_headings) {
        if (std::ranges::count(layout.columns, other, &Column::name) == 0) keys.push_back(heading_key(other));
      }
    }
  }

  Picks picks_in(const Grid::Row& row) const {
    const Cells cells = mapped(row.cells(), heading_key);
    Picks picks;
    picks.reserve(keys_.size());
    for (std::size_t column = 0; column < keys_.size(); ++column) {
      Spreadsheet::Pick& pick = picks.emplace_back(Spreadsheet::Pick{layout_.columns[column].name});
      const auto key = std::ranges::find_first_of(keys_[column], cells);
      if (key != keys_[column].end()) pick.position = std::ranges::find(cells, *key) - cells.begin();
    }
    return picks;
  }

  std::vector<std::string> missing_from(const Picks& picks) const {
    const HasColumn has = [&](std::string_view name) {
      return std::ranges::find(picks, name, &Spreadsheet::Pick::name)->position.has_value();
    };
    std::vector<std::string> missing;
    for (const Column& column : layout_.columns) {
      if (column.need == Column::Need::required && !has(column.name)) missing.emplace_back(column.name);
    }
    return layout_.lacks ? joined(missing, layout_.lacks(has)) : missing;
  }

 private:
  const Layout& layout_;
  std::vector<std::vector<std::string>> keys_;
};

}  // namespace

std::string heading_key(std::string_view heading) {
  std::string key = card_key(heading);
  if (key != "#")
    std::erase_if(key, [](char c) { return std::string_view(".:*#()'").find(c) != std::string_view::npos; });
  return key;
}

std::optional<HeadedGrid> find_header(const TableFile& file, const Layout& layout) {
  const Matcher matcher(layout);
  return file.find_header([&](const Grid::Row& row) {
    const Picks picks = matcher.picks_in(row);
    const auto known =
        std::ranges::count_if(picks, [](const Spreadsheet::Pick& pick) { return pick.position.has_value(); });
    return known == 0 ? Fit{}
                      : Fit{static_cast<int>(known), static_cast<int>(matcher.missing_from(picks).size())};
  });
}

Spreadsheet spreadsheet_of(const HeadedGrid& grid, const Layout& layout) {
  const Cells keys = mapped(grid.headings().cells(), heading_key);
  Picks picks = Matcher(layout).picks_in(grid.headings());
  for (std::size_t column = 0; column < picks.size(); ++column) {
    auto& [name, position] = picks[column];
    if (layout.columns[column].need == Column::Need::unread) position.reset();
    if (!position || std::ranges::count(keys, keys[*position]) == 1) continue;
    throw bad_input("duplicate-column", fmt::format("two columns are headed {}", name),
                    "rename or remove one of them")
        .at(grid.grid->at(grid.headings().line(), *position));
  }
  return {grid, std::move(picks)};
}

Spreadsheet read_spreadsheet(const TableFile& file, const Layout& layout) {
  const auto header = find_header(file, layout);
  if (header && header->is_complete()) return spreadsheet_of(*header, layout);

  const std::string headings =
      "the headings that are read are " +
      and_list(mapped(layout.columns, [](const Column& column) { return std::string(column.name); }));
  if (header) {
    const Matcher matcher(layout);
    throw bad_input("missing-column",
                    "the header has no column for " +
                        and_list(matcher.missing_from(matcher.picks_in(header->headings()))),
                    "add or rename it; " + headings)
        .at(header->grid->at(header->headings()));
  }
  const bool is_empty = trim(file.text).empty() && file.worksheets.empty();
  throw bad_input("no-header", is_empty ? "the file is empty" : "no header row was found",
                  "start with a row of headings; " + headings)
      .at(file.at());
}

}  // namespace steward::formats
