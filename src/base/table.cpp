#include "base/table.hpp"

#include <fmt/format.h>

#include "base/lists.hpp"

namespace steward {

Table::Cell::Cell(double value) : text(fmt::format("{}", value)), kind(Kind::number) {}

Table Table::with_columns(const std::vector<std::string>& names) {
  return Table(mapped(names, [](const std::string& name) { return Heading{name}; }));
}

void Table::add(Row row) {
  row.resize(headings_.size());
  rows_.push_back(std::move(row));
}

Table::Row Table::header() const {
  return mapped(headings_, [](const Heading& heading) { return Cell(heading.text); });
}

}  // namespace steward
