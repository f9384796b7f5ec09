// One list of columns gives a table's CSV, its workbook and its JSON, so that they cannot drift apart:
//
//   const Columns<Entry> columns{{"name", &Entry::name}, {"points", [](const Entry& entry) { ... }}};
//   Table table = table_of(entries, columns);
//   Json array = objects_of(table);
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/lists.hpp"
#include "views/json.hpp"

namespace steward::views {

template <class Row>
struct Column {
  std::string name;
  std::function<Table::Cell(const Row&)> cell;
};

template <class Row>
using Columns = std::vector<Column<Row>>;

template <class Row>
Table table_of(const std::vector<Row>& rows, const Columns<Row>& columns) {
  Table table = Table::with_columns(mapped(columns, &Column<Row>::name));
  for (const Row& row : rows)
    table.add(mapped(columns, [&](const Column<Row>& column) { return column.cell(row); }));
  return table;
}

// Returns an array with an object for each row, whose members are named by the headings.
Json objects_of(const Table& table);

// Returns an object for each row, after `extend` has added the members that are too nested for a table cell.
template <class Row, class Extend>
Json objects_of(const std::vector<Row>& rows, const Columns<Row>& columns, const Extend& extend) {
  Json objects = objects_of(table_of(rows, columns));
  for (std::size_t i = 0; i < rows.size(); ++i) extend(objects[i], rows[i]);
  return objects;
}

// Returns the text as a cell. Empty text becomes a missing cell, which is null in JSON.
inline Table::Cell unless_empty(const std::string& text) {
  return text.empty() ? Table::Cell(std::nullopt) : Table::Cell(text);
}

}  // namespace steward::views
