// A catalog as a spreadsheet: one card in each row, and one column for each field. The catalog's own name and
// flags have columns too, so that they survive sorting and nothing is lost on the way out and back.
#pragma once

#include <array>
#include <string>

#include "base/table.hpp"
#include "formats/tables/table_file.hpp"
#include "rules/core/card_record.hpp"

namespace steward::formats {

// Any of these may stand between the items of a list in a cell.
inline constexpr std::string_view list_separators = ";|\n";

// A restriction has a row of its own, with this type and its card's name. These columns hold the rest.
inline constexpr std::string_view restriction_type = "restriction";
namespace restriction_column {
inline constexpr std::string_view copies = "restriction_copies";
inline constexpr std::string_view from = "restriction_from";
inline constexpr std::string_view until = "restriction_until";
inline constexpr std::string_view format = "restriction_format";
inline constexpr std::string_view reason = "restriction_reason";
inline constexpr std::array all{copies, from, until, format, reason};
}  // namespace restriction_column

// Adds the rows to `set`, whose game decides the columns, and whose name wins if it has one. The cards are
// read as they stand; check_cards judges them.
CardSet read_catalog_table(const TableFile& file, CardSet set, Diagnostics& found);

// A spreadsheet that serves as a catalog just as it is. It is partial, and so may be any of its rows.
struct SheetOfCards {
  CardSet set;
  bool has_counts = false;  // of the copies that its owner has
};

// Its types tell the game. Where they fit several, it is `likely`.
SheetOfCards read_sheet_of_cards(const TableFile& file, Game likely, Diagnostics& found);

// A workbook to fill in, with a worksheet that explains its columns.
std::string catalog_template(Game game);

// For a set that check_cards has passed. Only its custom fields add to the columns of its game.
Table catalog_table(const CardSet& set);

}  // namespace steward::formats
