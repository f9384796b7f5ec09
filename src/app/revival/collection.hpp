// The cards that somebody owns, in any form of deck list, with no deck rule applied.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "analysis/revival/pool.hpp"
#include "formats/tables/table_file.hpp"

namespace steward::app {

class OwnedCards {
 public:
  // Adds a file's cards. It may be a sheet of the catalog, whose other columns need no remark then.
  enum class Source { list, catalog };
  void add(const formats::TableFile& file, Source source, const revival::Catalog& catalog);

  // A warning for each card of which the list has more copies.
  Diagnostics lacking_for(const revival::DeckList& list) const;
  // Those that the catalog knows. Any other is warned of, as it could never be chosen.
  analysis::Collection known_cards(const revival::Catalog& catalog, Diagnostics& remarks) const;
  // On how the files were read. Never an error.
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
