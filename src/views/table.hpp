#pragma once

#include <string>

#include "views/view.hpp"

namespace steward::views {

// Columns that line up whatever the script, within the page's width: the widest left-aligned columns wrap.
// With only empty headings there is no header line.
std::string laid_out(const Table& table);

// Shorthand for a column of numbers.
inline Table::Heading right(std::string text) {
  return {std::move(text), Table::Align::right};
}

}  // namespace steward::views
