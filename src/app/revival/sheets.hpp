#pragma once

#include <optional>

#include "formats/tables/table_file.hpp"
#include "views/revival/match.hpp"

namespace steward::app {

// What the person who hands in a sheet says about it.
struct SheetClaim {
  bool at_time = false;  // time was called, so the games on the sheet are the whole match
  Consent consent;
};

// Returns the Error for a sheet that stops while the remaining games could still change the result.
Error unfinished_sheet(const revival::Sheet& sheet, const HouseRules& rules);

// Referees a match sheet. `lists` override the decks that the sheet names. A list that names all its cards is
// used even if it is illegal, with a warning: what happened at the table can still be scored. The catalog
// must outlive the result.
views::ResolvedSheet resolve_sheet(const revival::Sheet& sheet, const revival::Catalog& catalog,
                                   const HouseRules& rules, const SheetClaim& claim,
                                   const revival::BySeat<std::optional<formats::TableFile>>& lists = {});

}  // namespace steward::app
