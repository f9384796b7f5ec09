// The cards that somebody owns. They are read from any form of deck list, but no deck rule is applied.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "analysis/revival/pool.hpp"
#include "formats/tables/table_file.hpp"

namespace steward::app {

class OwnedCards {
 public:
  // Says what kind of file `add` reads. For a catalog's spreadsheet, notes about its other columns are
  // dropped.
  enum class Source { list, catalog };
  void add(const formats::TableFile& file, Source source, const revival::Catalog& catalog);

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

  std::map<std::string, Owned> by_key_;
  Diagnostics remarks_;
};

}  // namespace steward::app
