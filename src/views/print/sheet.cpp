#include "views/print/sheet.hpp"

#include <algorithm>
#include <cmath>

#include "base/keywords.hpp"
#include "views/json.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

// How a sheet fits on its pages. Only the browser knows the font, so the fit is estimated from
// templates/paper.css and the widest font that it names. A wrong estimate wastes paper, but never loses text.

struct Fit {
  double zoom = 1;        // below 1 where that saves a page
  bool is_short = false;  // the sheet leaves room on its page
};

// All these sizes are in millimetres.
constexpr double page_width_mm = 186;
constexpr double page_height_mm = 255;
constexpr double title_height = 20;
constexpr double heading_height = 12;
constexpr double column_headings_height = 7;
constexpr double cell_padding = 4;

struct Type {
  double points;
  double line_height;
  double space;  // around a row or a paragraph

  double width_of(const std::string& text) const { return display_width(text) * points * 0.19; }
  double height_of(const std::string& text, double width) const {
    return space + line_height * std::max(1.0, std::ceil(width_of(text) / width));
  }
};

constexpr Type step_type{11, 5.1, 1.5};
constexpr Type note_type{8.5, 3.9, 1.5};

Type type_of(Sheet::Block::Density density) {
  switch (density) {
    case Sheet::Block::Density::roomy: break;
    case Sheet::Block::Density::prose: return {9.5, 4.4, 1.7};
    case Sheet::Block::Density::tight: return {9, 3.9, 0.9};
  }
  return {11, 5.1, 2.8};
}

// Returns the width of each text column. The text columns share equally the width that the other columns
// leave.
double text_width(const Sheet::Block& block, double width) {
  constexpr double tick_width = 13;
  int texts = 0;
  for (std::size_t i = 0; i < block.columns.size(); ++i) {
    const auto& [heading, style] = block.columns[i];
    double widest = note_type.width_of(heading);
    for (const Sheet::Row& row : block.rows) {
      if (i < row.cells.size()) widest = std::max(widest, type_of(block.density).width_of(row.cells[i]));
    }
    texts += style == Sheet::Style::text ? 1 : 0;
    width -=
        style == Sheet::Style::tick ? tick_width : cell_padding + (style == Sheet::Style::text ? 0 : widest);
  }
  return std::max(width / std::max(texts, 1), tick_width);
}

double height_of(const Sheet::Block& block, double width) {
  const Type type = type_of(block.density);
  const double room = text_width(block, width);
  double height = block.heading.empty() ? column_headings_height : heading_height;
  for (const std::string& step : block.steps) height += step_type.height_of(step, width);
  for (const Sheet::Row& row : block.rows) {
    double tallest = type.height_of("", room);
    for (std::size_t i = 0; i < std::min(row.cells.size(), block.columns.size()); ++i) {
      if (block.columns[i].style == Sheet::Style::text)
        tallest = std::max(tallest, type.height_of(row.cells[i], room));
    }
    height += tallest;
  }
  return height;
}

double pages_of(const Sheet& sheet, double zoom) {
  const double width = page_width_mm / zoom;
  double height = title_height;
  for (const Sheet::Block& block : sheet.blocks) height += height_of(block, width);
  for (const std::string& note : sheet.notes) height += note_type.height_of(note, width);
  return height * zoom / page_height_mm;
}

Fit fit_of(const Sheet& sheet) {
  // A sheet that is not roomy has small type to begin with, so it may shrink less.
  const bool is_roomy = sheet.blocks.empty() || sheet.blocks.front().density == Sheet::Block::Density::roomy;
  const int least_percent = is_roomy ? 64 : 80;
  constexpr double margin_of_error = 0.02;
  constexpr double most_worth_shrinking = 4;

  const double pages = pages_of(sheet, 1);
  if (pages < 1 - margin_of_error) return {.is_short = true};
  const double fewer = std::floor(pages + margin_of_error);
  for (int percent = 98; percent >= least_percent && fewer < most_worth_shrinking; percent -= 2) {
    if (pages_of(sheet, percent / 100.0) <= fewer * (1 - margin_of_error)) return {.zoom = percent / 100.0};
  }
  return {};
}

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
