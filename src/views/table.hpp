#pragma once

#include <string>

#include "views/view.hpp"

namespace steward::views {

// Returns the table as text within the page's width, with columns that line up in any writing system. The
// widest left-aligned columns wrap. If all headings are empty, there is no header line.
std::string laid_out(const Table& table);

// Returns a right-aligned heading, for a column of numbers.
inline Table::Heading right(std::string text) {
  return {std::move(text), Table::Align::right};
}

}  // namespace steward::views
