#include "formats/tables/columns.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/keywords.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward::formats {
namespace {

using Picks = std::vector<Spreadsheet::Pick>;

class Matcher {
 public:
  Matcher(const Layout& layout, const std::vector<ChosenColumn>& chosen) : layout_(layout), chosen_(chosen) {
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
    for (std::size_t column = 0; column < picks.size(); ++column) {
      const auto accepts = layout_.columns[column].accepts;
      for (std::size_t i = 0; accepts != nullptr && !picks[column].position && i < row.width(); ++i) {
        if (accepts(row[i]) && std::ranges::count(picks, i, &Spreadsheet::Pick::position) == 0)
          picks[column].position = i;
      }
    }
    for (const auto& [field, heading] : chosen_) {
      const auto own = std::ranges::find(picks, card_key(field),
                                         [](const Spreadsheet::Pick& pick) { return card_key(pick.name); });
      if (own == picks.end()) continue;
      const std::vector<std::size_t> found = columns_called(row, heading);
      for (Spreadsheet::Pick& pick : picks) {
        if (found.size() == 1 && pick.position == found.front()) pick.position.reset();
      }
      own->position = found.size() == 1 ? std::optional(found.front()) : std::nullopt;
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
  const std::vector<ChosenColumn>& chosen_;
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
  const Matcher matcher(layout, file.columns);
  return file.find_header([&](const Grid::Row& row) {
    const Picks picks = matcher.picks_in(row);
    const auto known =
        std::ranges::count_if(picks, [](const Spreadsheet::Pick& pick) { return pick.position.has_value(); });
    return known == 0 ? Fit{}
                      : Fit{static_cast<int>(known), static_cast<int>(matcher.missing_from(picks).size())};
  });
}

Spreadsheet spreadsheet_of(const HeadedGrid& grid, const Layout& layout,
                           const std::vector<ChosenColumn>& chosen) {
  const Cells keys = mapped(grid.headings().cells(), heading_key);
  Picks picks = Matcher(layout, chosen).picks_in(grid.headings());
  for (std::size_t column = 0; column < picks.size(); ++column) {
    auto& [name, position] = picks[column];
    if (layout.columns[column].need == Column::Need::unread) position.reset();
    if (!position || std::ranges::count(keys, keys[*position]) == 1 || !chosen.empty()) continue;
    throw bad_input("duplicate-column", fmt::format("two columns are headed {}", name),
                    "rename or remove one of them")
        .at(grid.grid->at(grid.headings().line(), *position));
  }
  return {grid, std::move(picks)};
}

Spreadsheet read_spreadsheet(const TableFile& file, const Layout& layout) {
  const auto header = find_header(file, layout);
  const auto fields = mapped(layout.columns, &Column::name);
  for (const auto& [field, heading] : file.columns) {
    require_word(fields, field, "a column's field");
    if (!header || heading.empty() || columns_called(header->headings(), heading).size() == 1) continue;
    throw bad_input("unclear-column", in_quotes(heading) + " does not name one column",
                    "give its whole heading, or its letter")
        .at(header->grid->at(header->headings()));
  }
  if (header && header->is_complete()) return spreadsheet_of(*header, layout, file.columns);

  const std::string headings =
      "the headings that are read are " +
      and_list(mapped(layout.columns, [](const Column& column) { return std::string(column.name); }));
  if (header) {
    const Matcher matcher(layout, file.columns);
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

std::vector<std::size_t> columns_called(const Grid::Row& header, const std::string& typed) {
  const std::string key = heading_key(typed);
  std::vector<std::size_t> whole;
  std::vector<std::size_t> lettered;
  std::vector<std::size_t> partly;
  for (std::size_t column = 0; column < header.width() && !key.empty(); ++column) {
    const std::string own = heading_key(header[column]);
    if (own == key) whole.push_back(column);
    if (card_key(column_letters(column)) == key) lettered.push_back(column);
    if (own.find(key) != std::string::npos) partly.push_back(column);
  }
  if (!whole.empty()) return whole;
  return lettered.empty() ? partly : lettered;
}

}  // namespace steward::formats
