#include "views/print/sheet.hpp"

#include <algorithm>

#include "base/keywords.hpp"

namespace steward::views {
namespace {

constexpr auto styles = keywords<Sheet::Style>("text", "label", "number", "key", "tick");
constexpr auto densities = keywords<Sheet::Block::Density>("roomy", "prose");

Json cell(const Sheet::Column& column, const std::string& text) {
  return Json::Object{{"style", styles[column.style]}, {"text", text}};
}

Json table_of(const Sheet::Block& block) {
  if (block.columns.empty()) return {};
  const auto row_of = [&](const Sheet::Row& row) {
    Json::Array cells;
    for (std::size_t i = 0; i < block.columns.size(); ++i)
      cells.push_back(cell(block.columns[i], i < row.cells.size() ? row.cells[i] : ""));
    return Json::Object{{"emphasis", row.emphasis}, {"cells", std::move(cells)}};
  };
  return Json::Object{
      {"density", densities[block.density]},
      {"headed", std::ranges::any_of(block.columns,
                                     [](const Sheet::Column& column) { return !column.heading.empty(); })},
      {"columns", Json::array_of(block.columns,
                                 [](const Sheet::Column& column) { return cell(column, column.heading); })},
      {"rows", Json::array_of(block.rows, row_of)}};
}

}  // namespace

Html html_of(const Sheet& sheet) {
  Json::Array blocks;
  std::size_t steps = 0;
  for (const Sheet::Block& block : sheet.blocks) {
    blocks.emplace_back(Json::Object{
        {"heading", Json::or_null(block.heading)},
        {"steps",
         block.steps.empty() ? Json() : Json(Json::Object{{"first", steps + 1}, {"items", block.steps}})},
        {"table", table_of(block)}});
    steps += block.steps.size();
  }
  return fill("sheet", {{"title", sheet.title},
                        {"subtitle", sheet.subtitle},
                        {"blocks", std::move(blocks)},
                        {"notes", sheet.notes}});
}

}  // namespace steward::views
