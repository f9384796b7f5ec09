#include "app/revival/sheets.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "app/revival/decks.hpp"
#include "rules/core/error.hpp"

namespace steward::app {
namespace {

using namespace revival;

formats::TextFile deck_named_on(const Sheet& sheet, const Written& path) {
  try {
    return read_deck_file(formats::beside(sheet.file, path.text));
  } catch (const Error& error) {
    Diagnostic cause = error.cause();
    if (!cause.place.file.empty()) cause.message = to_string(cause.place) + ": " + cause.message;
    throw Error(error.kind(), cause).at(sheet.at(path.line));
  }
}

Holding holding_from(const formats::TextFile& list, const Terms& terms, const HouseRules& rules,
                     const std::string& player, Diagnostics& remarks) {
  const CheckedDeck checked = check_deck(list, *terms.catalog, terms.format, rules);
  const auto fault = std::ranges::find(checked.diagnostics, Severity::error, &Diagnostic::severity);
  if (fault != checked.diagnostics.end()) {
    remarks.warning("illegal-deck", fault->place,
                    fmt::format("{}'s deck is illegal: {}", player, fault->message),
                    "`steward deck check` shows every fault");
  }
  if (checked.deck) return {terms, *checked.deck};
  remarks.note("unknown-deck", list.at(),
               fmt::format("{}'s list has cards that the catalog cannot name, so it was not used", player));
  return {};
}

}  // namespace

views::ResolvedSheet resolve_sheet(const Sheet& sheet, const Catalog& catalog, const HouseRules& rules,
                                   const BySeat<std::optional<formats::TextFile>>& lists) {
  const Terms terms(catalog, sheet.format, rules);
  Diagnostics remarks;
  BySeat<Holding> holdings;
  for (const Seat seat : seats) {
    const auto& [name, path] = sheet.players[seat];
    if (!lists[seat] && !path) continue;
    holdings[seat] = holding_from(lists[seat] ? *lists[seat] : deck_named_on(sheet, *path), terms, rules,
                                  name.text, remarks);
  }
  RefereedMatch refereed = referee(sheet, terms, std::move(holdings));
  refereed.remarks.add(remarks);
  return {sheet.names(), std::move(refereed)};
}

}  // namespace steward::app
