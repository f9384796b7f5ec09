// What deck lists, collections and catalogs have in common as spreadsheets.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/error.hpp"
#include "formats/tables/columns.hpp"
#include "formats/tables/spreadsheet.hpp"
#include "formats/tables/table_file.hpp"

namespace steward::formats {

// Whether a count says how many copies are in a deck, or how many somebody owns.
enum class Counting { deck, owned };

// Returns the optional column "count".
Column count_column(Counting counting);

// Returns a count cell as plain digits where it can: "x2" and "2 x" become "2", "yes" "1", and "no" "0".
std::string_view plain_count(std::string_view cell);

// For a sheet of owned cards with no count column, returns the Error for a column of numbers that may be one.
std::optional<Error> doubt_about_counts(const Spreadsheet& sheet);

// The name of each example row in a template starts with this, and such a row is never read.
inline constexpr std::string_view example_mark = "Example:";

// Returns the keys of the card names on one worksheet, or none if it does not list cards.
using NamesOn = std::function<std::set<std::string>(const TableFile& worksheet)>;

// Splits a workbook into the worksheets that together list a box of cards, such as one for each type or set.
// A worksheet that repeats earlier cards is a deck or a summary, and is left out, as is a wish list. Any
// other file is returned whole.
std::vector<TableFile> worksheets_of_a_box(const TableFile& file, const NamesOn& names_on,
                                           Diagnostics& notes);

}  // namespace steward::formats
