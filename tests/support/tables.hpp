#pragma once

#include "formats/tables/csv.hpp"

namespace steward::testing {

inline std::string csv_of(const std::vector<std::vector<std::string>>& rows) {
  Table table = Table::with_columns(rows.front());
  for (std::size_t i = 1; i < rows.size(); ++i) table.add_texts(rows[i]);
  return formats::write_csv(table);
}

}  // namespace steward::testing
