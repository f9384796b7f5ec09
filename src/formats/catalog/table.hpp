// A catalog as a spreadsheet: one card in each row, and one column for each field. The catalog's own name and
// flags have columns too, so that they survive sorting and nothing is lost on the way out and back.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "base/error.hpp"
#include "base/table.hpp"
#include "formats/catalog/shorthand.hpp"
#include "formats/tables/table_file.hpp"
#include "rules/core/card_record.hpp"

namespace steward::formats {

// Any of these characters may separate the items of a list in a cell.
inline constexpr std::string_view list_separators = ";|\n";

// A restriction is written as a row of its own, with this type and its card's name. The columns below hold
// its other fields.
inline constexpr std::string_view restriction_type = "restriction";
namespace restriction_column {
inline constexpr std::string_view copies = "restriction_copies";
inline constexpr std::string_view from = "restriction_from";
inline constexpr std::string_view until = "restriction_until";
inline constexpr std::string_view format = "restriction_format";
inline constexpr std::string_view reason = "restriction_reason";
inline constexpr std::array all{copies, from, until, format, reason};
}  // namespace restriction_column

// Adds the file's rows to `set` and returns it. The set's game decides the columns, and if the set has a
// name, that overrides the file's. The cards are not validated; check_cards does that.
CardSet read_catalog_table(const TableFile& file, CardSet set, Diagnostics& found);

// A spreadsheet that is used directly as a catalog, without being imported. The set is marked as partial, and
// a row that lacks a required field is marked as incomplete.
struct SheetOfCards {
  CardSet set;
  // How many copies of each card the user owns. It is empty unless the sheet has counts or repeats a row.
  std::vector<OwnedCard> owned;
  std::optional<Error> doubt;  // about something that bears on which cards are owned
};

// Reads such a spreadsheet, and infers the game from its card types. If several games fit equally well,
// `likely` is preferred.
SheetOfCards read_sheet_of_cards(const TableFile& file, Game likely, Diagnostics& found);

// Returns the bytes of an .xlsx workbook to fill in, with example rows and a second worksheet that explains
// its columns.
std::string catalog_template(Game game);

// Returns the catalog as a table. The set must have passed check_cards. The columns are those of its game,
// plus one for each custom field.
Table catalog_table(const CardSet& set);

}  // namespace steward::formats
