#include "app/revival/collection.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/decks/deck_list.hpp"

namespace steward::app {

using namespace revival;

void OwnedCards::add(const ListedCard& card, const Place& place) {
  const auto [entry, is_new] = by_key_.try_emplace(card_key(card.name), Owned{card, place});
  int& copies = entry->second.card.copies;
  copies = std::min(is_new ? copies : copies + card.copies, limits::copies);
}

void OwnedCards::add(const formats::TableFile& file, const Catalog& catalog) {
  Diagnostics found;
  for (const DeckList& list : formats::read_collection(file, catalog, found)) {
    for (const ListedCard& card : list.cards) add(card, list.place_of(card));
    if (list.empty_counts.empty()) continue;
    const auto rows = mapped(list.empty_counts, [](int row) { return std::to_string(row); });
    found.note("empty-count", list.at(list.empty_counts.front(), 0),
               fmt::format("an empty count is taken as 1, in {} {}", rows.size() == 1 ? "row" : "rows",
                           and_list(rows)),
               "write 0 for a card that you do not own");
  }
  for (Diagnostic diagnostic : found) {
    diagnostic.severity = std::max(diagnostic.severity, Severity::warning);
    remarks_.add(std::move(diagnostic));
  }
}

void OwnedCards::add(const std::vector<formats::OwnedCard>& cards, const Catalog& catalog) {
  for (const auto& [name, copies, place] : cards) {
    const auto id = catalog.find(name);
    if (copies > 0) add({.name = id ? catalog[*id].name : name, .copies = copies, .id = id}, place);
  }
}

Diagnostics OwnedCards::slips(const Catalog& catalog) const {
  Diagnostics found;
  for (const auto& [key, owned] : by_key_) {
    if (!owned.card.near_miss) continue;
    found.warning("unknown-card", owned.place, in_quotes(owned.card.name) + " is not in the catalog",
                  fmt::format("did you mean {}?", catalog[*owned.card.near_miss].name));
  }
  return found;
}

Diagnostics OwnedCards::lacking_for(const DeckList& list) const {
  Diagnostics lacking;
  for (const ListedCard& card : list.cards) {
    const auto found = by_key_.find(card_key(card.name));
    const int owned = found == by_key_.end() ? 0 : found->second.card.copies;
    if (card.name.empty() || owned >= card.copies) continue;
    lacking.warning("not-owned", list.place_of(card),
                    fmt::format("the deck has {} {}, and you own {}", card.copies, card.name,
                                owned == 0 ? "none" : std::to_string(owned)),
                    fmt::format("find {} more, or use another card", card.copies - owned));
  }
  return lacking;
}

analysis::Collection OwnedCards::known_cards(const Catalog& catalog, Diagnostics& remarks) const {
  analysis::Collection known;
  Diagnostics found = remarks_;
  for (const auto& [key, owned] : by_key_) {
    const ListedCard& card = owned.card;
    if (!card.id) {
      found.warning(
          "unknown-card", owned.place,
          card.name.empty() ? "these cards have no names" : in_quotes(card.name) + " is not in the catalog",
          card.near_miss ? fmt::format("did you mean {}?", catalog[*card.near_miss].name)
                         : "check its name, or enter it there with its type");
    } else if (const auto gap = describe_gap(catalog[*card.id])) {
      found.warning("incomplete-card", catalog[*card.id].place, *gap + ", so it cannot be chosen",
                    "copy it from the card");
    } else {
      known[*card.id] = card.copies;
    }
  }
  found.sort();
  remarks.add(found);
  return known;
}

void require_no_slips(const Catalog& catalog, const std::optional<OwnedCards>& owned,
                      const Consent& consent) {
  Diagnostics slips = owned ? owned->slips(catalog) : Diagnostics();
  int comparisons_left = 1'000'000;
  for (std::uint32_t i = 0; i < catalog.size(); ++i) {
    const Card& named = catalog[CardId{i}];
    for (std::uint32_t j = 0; !catalog.has_entry(CardId{i}) && catalog.has_entry(CardId{j}); ++j) {
      const Card& meant = catalog[CardId{j}];
      if (--comparisons_left < 0) break;
      if (meant.type != named.type || !is_slip_for(named.name, meant.name)) continue;
      slips.warning("unknown-card", named.place, in_quotes(named.name) + " has no row of its own",
                    fmt::format("did you mean {}?", meant.name));
      break;
    }
  }
  if (slips.empty()) return;
  slips.sort();
  const Error ask = question(
      "misspelt-card", counted(slips.count(Severity::warning), "name looks", "names look") + " misspelt",
      {go_on("take them as other cards")}, "correct the spelling");
  consent.require(Error(ask.kind(), ask.cause(), slips, ask.advice()));
}

}  // namespace steward::app
