#pragma once

#include <optional>

#include "formats/tables/table_file.hpp"
#include "views/revival/match.hpp"

namespace steward::app {

// `lists` outrank the decks that the sheet names. A list that names all its cards is used even if it is
// illegal, with a warning: what happened at the table can still be scored. The catalog must outlive the
// result.
views::ResolvedSheet resolve_sheet(const revival::Sheet& sheet, const revival::Catalog& catalog,
                                   const HouseRules& rules,
                                   const revival::BySeat<std::optional<formats::TableFile>>& lists = {});

}  // namespace steward::app
