// The cards that somebody owns. They are read from any form of deck list, but no deck rule is applied.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "analysis/revival/pool.hpp"
#include "base/error.hpp"
#include "formats/catalog/shorthand.hpp"
#include "formats/tables/table_file.hpp"

namespace steward::app {

class OwnedCards {
 public:
  void add(const formats::TableFile& file, const revival::Catalog& catalog);
  // Adds the counts that a catalog's spreadsheet gives.
  void add(const std::vector<formats::OwnedCard>& cards, const revival::Catalog& catalog);

  // Returns a message for each name that is probably a slip for a card of the catalog.
  Diagnostics slips(const revival::Catalog& catalog) const;
  // Returns a warning for each card of which the deck list has more copies than are owned.
  Diagnostics lacking_for(const revival::DeckList& list) const;
  // Returns the owned cards that the catalog describes in full. Every other card gets a warning in `remarks`,
  // as it could never be chosen.
  analysis::Collection known_cards(const revival::Catalog& catalog, Diagnostics& remarks) const;
  // Returns the notes and warnings from reading the files. None of them is an error.
  const Diagnostics& remarks() const { return remarks_; }

 private:
  struct Owned {
    revival::ListedCard card;
    Place place;
  };

  void add(const revival::ListedCard& card, const Place& place);

  std::map<std::string, Owned> by_key_;
  Diagnostics remarks_;
};

// Asks before a deck is chosen from cards with a probable slip in a name, as the card that was meant would be
// passed over. The slip may be in the collection, or in what a card of a partial catalog lists.
void require_no_slips(const revival::Catalog& catalog, const std::optional<OwnedCards>& owned,
                      const Consent& consent);

}  // namespace steward::app
