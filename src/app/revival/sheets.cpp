#include "app/revival/sheets.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/revival/decks.hpp"
#include "base/error.hpp"
#include "base/prose.hpp"
#include "rules/core/events.hpp"

namespace steward::app {
namespace {

using namespace revival;

Holding holding_from(const formats::TableFile& list, const Terms& terms, const HouseRules& rules,
                     const std::string& player, Diagnostics& remarks) {
  const CheckedDeck checked = check_deck(list, *terms.catalog, terms.format, rules);
  const auto fault = std::ranges::find(checked.diagnostics, Severity::error, &Diagnostic::severity);
  if (fault != checked.diagnostics.end()) {
    remarks.warning("illegal-deck", fault->place,
                    fmt::format("{}'s deck is illegal: {}", player, fault->message),
                    suggest("deck check", {list.name}) + " shows every fault");
  }
  if (checked.deck) return {terms, *checked.deck};
  remarks.note("unknown-deck", list.at(),
               fmt::format("{}'s list has cards that the catalog cannot name, so it was not used", player));
  return {};
}

}  // namespace

Error unfinished_sheet(const Sheet& sheet, const HouseRules& rules) {
  const events::BestOf best_of = events::Scoring(rules).best_of;
  const std::string advice =
      best_of.games > games_per_match
          ? fmt::format("a sheet holds only {} games, so type the score of a longer match", games_per_match)
          : "add the remaining games";
  return refused("unfinished",
                 fmt::format("this {} match is not finished: the sheet stops after {}, and the rest could "
                             "change the result",
                             best_of.name(), counted(std::ssize(sheet.games), "game")),
                 advice + "; if time was called, add " + option("at-time"))
      .at(sheet.at());
}

views::ResolvedSheet resolve_sheet(const Sheet& sheet, const Catalog& catalog, const HouseRules& rules,
                                   const SheetClaim& claim,
                                   const BySeat<std::optional<formats::TableFile>>& lists) {
  const Terms terms(catalog, sheet.format, rules);
  Diagnostics remarks;
  BySeat<Holding> holdings;
  for (const Seat seat : seats) {
    const auto& [name, path] = sheet.players[seat];
    if (!lists[seat] && !path) continue;
    const formats::TableFile list =
        lists[seat] ? *lists[seat]
                    : read_deck_file(formats::beside(sheet.file, path->text), sheet.at(path->line));
    holdings[seat] = holding_from(list, terms, rules, name.text, remarks);
  }
  RefereedMatch refereed = referee(sheet, terms, std::move(holdings));
  refereed.remarks.add(remarks);
  const bool finished = claim.at_time || refereed.match.score().settled(events::Scoring(rules).best_of.games);
  if (finished) {
    for (const Error& doubt : refereed.doubts) claim.consent.require(doubt);
  } else {
    Diagnostic warning = unfinished_sheet(sheet, rules).cause();
    warning.severity = Severity::warning;
    refereed.remarks.add(std::move(warning));
  }
  return {sheet.names(), std::move(refereed), finished};
}

}  // namespace steward::app
