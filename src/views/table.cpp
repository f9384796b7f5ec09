#include "views/table.hpp"

#include <algorithm>
#include <numeric>

#include "base/prose.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

constexpr int gap = 2;
constexpr int narrowest_wrapped = 8;

std::vector<int> column_widths(const Table& table) {
  const std::vector<Table::Heading>& headings = table.headings();
  std::vector<int> widths;
  for (std::size_t column = 0; column < headings.size(); ++column) {
    int width = display_width(headings[column].text);
    for (const auto& row : table.rows()) width = std::max(width, display_width(row[column].text));
    widths.push_back(std::min(width, page_width));
  }
  const int gaps = gap * (static_cast<int>(widths.size()) - 1);
  for (int excess = std::accumulate(widths.begin(), widths.end(), gaps) - page_width; excess > 0; --excess) {
    int* widest = nullptr;
    for (std::size_t column = 0; column < widths.size(); ++column) {
      const bool can_wrap =
          headings[column].align == Table::Align::left && widths[column] > narrowest_wrapped;
      if (can_wrap && (widest == nullptr || widths[column] > *widest)) widest = &widths[column];
    }
    if (widest == nullptr) break;
    --*widest;
  }
  return widths;
}

std::string line(const Table::Row& cells, const std::vector<Table::Heading>& headings,
                 const std::vector<int>& widths) {
  std::vector<std::string> lines(1);
  int start = 0;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const std::string wrapped = wrap(cells[column].text, widths[column]);
    const auto pieces = split(wrapped, '\n');
    lines.resize(std::max(lines.size(), pieces.size()));
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      if (pieces[i].empty()) continue;
      const int shift =
          headings[column].align == Table::Align::right ? widths[column] - display_width(pieces[i]) : 0;
      lines[i].append(std::max(0, start + shift - display_width(lines[i])), ' ').append(pieces[i]);
    }
    start += widths[column] + gap;
  }
  return join(lines, "\n");
}

}  // namespace

std::string laid_out(const Table& table) {
  const std::vector<int> widths = column_widths(table);
  std::string text = line(table.header(), table.headings(), widths);
  if (!text.empty()) text = ink(Ink::bold, text) + '\n';
  for (const Table::Row& row : table.rows()) text += line(row, table.headings(), widths) + '\n';
  return text;
}

}  // namespace steward::views
