#include "views/table.hpp"

#include <algorithm>
#include <numeric>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

constexpr int gap = 2;
constexpr int narrowest_wrapped = 8;

}  // namespace

Table::Table(std::vector<Heading> headings) : headings_(std::move(headings)) {}

void Table::add(std::vector<std::string> cells) {
  cells.resize(headings_.size());
  rows_.push_back(std::move(cells));
}

std::vector<int> Table::column_widths() const {
  std::vector<int> widths;
  for (std::size_t column = 0; column < headings_.size(); ++column) {
    int width = display_width(headings_[column].text);
    for (const auto& row : rows_) width = std::max(width, display_width(row[column]));
    widths.push_back(std::min(width, page_width));
  }
  const int gaps = gap * (static_cast<int>(widths.size()) - 1);
  for (int excess = std::accumulate(widths.begin(), widths.end(), gaps) - page_width; excess > 0; --excess) {
    int* widest = nullptr;
    for (std::size_t column = 0; column < widths.size(); ++column) {
      const bool can_wrap = headings_[column].align == Align::left && widths[column] > narrowest_wrapped;
      if (can_wrap && (widest == nullptr || widths[column] > *widest)) widest = &widths[column];
    }
    if (widest == nullptr) break;
    --*widest;
  }
  return widths;
}

std::string Table::line(const std::vector<std::string>& cells, const std::vector<int>& widths) const {
  std::vector<std::string> lines(1);
  int start = 0;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const std::string wrapped = wrap(cells[column], widths[column]);
    const auto pieces = split(wrapped, '\n');
    lines.resize(std::max(lines.size(), pieces.size()));
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      if (pieces[i].empty()) continue;
      const int shift =
          headings_[column].align == Align::right ? widths[column] - display_width(pieces[i]) : 0;
      lines[i].append(std::max(0, start + shift - display_width(lines[i])), ' ').append(pieces[i]);
    }
    start += widths[column] + gap;
  }
  return join(lines, "\n");
}

std::string Table::text() const {
  const std::vector<int> widths = column_widths();
  const auto header = mapped(headings_, &Heading::text);

  std::string text = line(header, widths);
  if (!text.empty()) text = ink(Ink::bold, text) + '\n';
  for (const auto& row : rows_) text += line(row, widths) + '\n';
  return text;
}

}  // namespace steward::views
