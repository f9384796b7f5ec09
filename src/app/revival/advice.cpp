#include "app/revival/advice.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward::app {
namespace {

using namespace revival;

CardId location_named(const std::string& name, const Catalog& catalog) {
  const auto id = catalog.find(name);
  if (id && catalog[*id].type == CardType::location) {
    if (const auto gap = describe_gap(catalog[*id]))
      throw bad_input("incomplete-card", *gap, "complete the card");
    return *id;
  }
  std::vector<std::string_view> known;
  for (const CardId location : catalog.of_type(CardType::location))
    known.emplace_back(catalog[location].name);
  throw bad_input("unknown-card", "the catalog has no Location " + in_quotes(name),
                  suggest_word(name, known));
}

std::vector<CardId> locations_to_try(const std::vector<std::string>& names, const Catalog& catalog,
                                     Diagnostics& remarks) {
  std::vector<CardId> locations;
  for (const std::string& name : names) {
    if (const CardId id = location_named(name, catalog); !lists(locations, id)) locations.push_back(id);
  }
  if (!names.empty()) return locations;
  for (const CardId id : catalog.of_type(CardType::location)) {
    if (const auto gap = describe_gap(catalog[id])) {
      remarks.note("incomplete-card", {}, *gap + ", so it is left out");
    } else {
      locations.push_back(id);
    }
  }
  return locations;
}

// A card that the catalog lacks could never be advised, so it need not stop the advice.
std::vector<CardId> collection_in(const formats::TableFile& file, const Catalog& catalog,
                                  Diagnostics& remarks) {
  CardPile pile = read_card_pile(file, catalog);
  for (Diagnostic diagnostic : pile.diagnostics) {
    diagnostic.severity = std::max(diagnostic.severity, Severity::warning);
    remarks.add(std::move(diagnostic));
  }
  return std::move(pile.cards);
}

}  // namespace

views::DeckAdvice advise(const formats::TableFile& list, const Analysis& setting,
                         const AdviceRequest& request) {
  Deck deck = playable_deck(list, setting);
  Diagnostics remarks;
  const analysis::Assessor assessor(Terms(setting.catalog, deck.format, setting.rules),
                                    locations_to_try(request.locations, setting.catalog, remarks));
  note_unpriced_resources(assessor.terms(), assessor.locations(), remarks);
  analysis::SwapLimits limits{.rules = DeckRules(setting.rules), .most = request.swaps};
  if (request.collection) limits.collection = collection_in(*request.collection, setting.catalog, remarks);

  views::DeckAdvice advice{.file = list.name,
                           .assessor = assessor,
                           .assessment = assessor.assess(deck),
                           .swaps = best_swaps(deck, assessor, limits, setting.workers),
                           .swaps_sought = request.swaps > 0,
                           .remarks = remarks};
  for (const analysis::Swap& swap : advice.swaps) deck = *swapped(deck, swap);
  advice.after_swaps = assessor.assess(deck).overall;
  return advice;
}

}  // namespace steward::app
