// What changed between two versions of a catalog, and what that does to decks.
#pragma once

#include "rules/core/card_diff.hpp"
#include "views/cards/check_reports.hpp"

namespace steward::views {

struct CatalogDiff {
  struct Deck {
    revival::DeckVerdict before;
    DeckResult after;
  };

  CardChanges cards;
  int decks_checked = 0;
  std::vector<Deck> decks;  // only the decks whose verdict changes
  Diagnostics remarks;

  bool breaks_a_deck() const;
};

std::string render(const CatalogDiff& diff, const AsText& style);
void render(const CatalogDiff& diff, const AsJson& out);
// Returns the differences as Markdown, for a pull request.
std::string as_markdown(const CatalogDiff& diff);

}  // namespace steward::views
