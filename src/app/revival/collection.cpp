#include "app/revival/collection.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/decks/deck_list.hpp"

namespace steward::app {

using namespace revival;

void OwnedCards::add(const formats::TableFile& file, Source source, const Catalog& catalog) {
  Diagnostics found;
  const DeckList list = formats::read_deck_list(file, catalog, found);
  for (Diagnostic diagnostic : found) {
    diagnostic.severity = std::max(diagnostic.severity, Severity::warning);
    if (source == Source::list || diagnostic.severity == Severity::warning)
      remarks_.add(std::move(diagnostic));
  }
  if (!list.empty_counts.empty()) {
    const auto rows = mapped(list.empty_counts, [](int row) { return std::to_string(row); });
    remarks_.note("empty-count", list.at(list.empty_counts.front(), 0),
                  fmt::format("an empty count is taken as 1, in {} {}", rows.size() == 1 ? "row" : "rows",
                              and_list(rows)),
                  "write 0 for a card that you do not own");
  }
  for (const ListedCard& card : list.cards) {
    const auto [entry, is_new] = by_key_.try_emplace(card_key(card.name), Owned{card, list.place_of(card)});
    int& copies = entry->second.card.copies;
    copies = std::min(is_new ? copies : copies + card.copies, limits::copies);
  }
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

}  // namespace steward::app
