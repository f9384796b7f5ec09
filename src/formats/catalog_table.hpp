// A catalog as a spreadsheet: one card in each row, and one column for each field. The catalog's own name and
// flags have columns too, so that they survive sorting and nothing is lost on the way out and back.
#pragma once

#include <string>

#include "base/table.hpp"
#include "formats/tables/table_file.hpp"
#include "rules/core/card_record.hpp"

namespace steward::formats {

// Adds the rows to `set`, whose game decides the columns, and whose name wins if it has one. The cards are
// read as they stand; check_cards judges them.
CardSet read_catalog_table(const TableFile& file, CardSet set, Diagnostics& found);

// For a set that check_cards has passed.
Table catalog_table(const CardSet& set);

}  // namespace steward::formats
