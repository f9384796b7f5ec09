#include "views/columns.hpp"

#include "views/json.hpp"

namespace steward::views {
namespace {

Json json_of_cell(const Table::Cell& cell) {
  using enum Table::Cell::Kind;
  if (cell.kind == missing) return nullptr;
  return cell.kind == text ? Json(cell.text) : Json::parse(cell.text);
}

}  // namespace

Json objects_of(const Table& table) {
  return array_of(table.rows(), [&](const Table::Row& row) {
    Json object = Json::object();
    for (std::size_t i = 0; i < row.size(); ++i) object[table.headings()[i].text] = json_of_cell(row[i]);
    return object;
  });
}

}  // namespace steward::views
