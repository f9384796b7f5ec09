#include "views/print/sheet.hpp"

#include <algorithm>

#include "base/keywords.hpp"
#include "views/json.hpp"
#include "views/print/fit.hpp"

namespace steward::views {
namespace {

constexpr auto styles = keywords<Sheet::Style>("text", "label", "number", "key", "tick", "square");
constexpr auto densities = keywords<Sheet::Block::Density>("roomy", "prose", "tight");

Json cell(const Sheet::Column& column, const std::string& text) {
  return Json{{"style", styles[column.style]}, {"text", text}};
}

Json table_of(const Sheet::Block& block) {
  if (block.columns.empty()) return {};
  const auto row_of = [&](const Sheet::Row& row) {
    Json cells = Json::array();
    for (std::size_t i = 0; i < block.columns.size(); ++i)
      cells.push_back(cell(block.columns[i], i < row.cells.size() ? row.cells[i] : ""));
    return Json{{"emphasis", row.emphasis}, {"cells", std::move(cells)}};
  };
  return Json{
      {"density", densities[block.density]},
      {"headed", std::ranges::any_of(block.columns,
                                     [](const Sheet::Column& column) { return !column.heading.empty(); })},
      {"columns",
       array_of(block.columns, [](const Sheet::Column& column) { return cell(column, column.heading); })},
      {"rows", array_of(block.rows, row_of)}};
}

}  // namespace

Html html_of(const Sheet& sheet) {
  Json blocks = Json::array();
  std::size_t steps = 0;
  for (const Sheet::Block& block : sheet.blocks) {
    blocks.emplace_back(Json{
        {"heading", or_null(block.heading)},
        {"steps", block.steps.empty() ? Json() : Json(Json{{"first", steps + 1}, {"items", block.steps}})},
        {"table", table_of(block)}});
    steps += block.steps.size();
  }
  const Fit fit = fit_of(sheet);
  return fill("sheet", {{"short", fit.is_short && !sheet.is_handed_out},
                        {"zoom", fit.zoom < 1 ? Json(fit.zoom) : Json()},
                        {"title", sheet.title},
                        {"subtitle", sheet.subtitle},
                        {"blocks", std::move(blocks)},
                        {"notes", sheet.notes}});
}

}  // namespace steward::views
