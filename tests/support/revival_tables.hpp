// Rise of Revival cards, decks and matches for tests and benchmarks.
#pragma once

#include <string>
#include <vector>

#include "app/catalogs.hpp"
#include "app/revival/decks.hpp"
#include "host/embedded.hpp"
#include "rules/revival/match.hpp"

namespace steward::testing {

inline const revival::Catalog& sample_cards() {
  static const revival::Catalog catalog = app::Catalogs({app::sample_catalog}).revival();
  return catalog;
}

inline std::vector<revival::Deck> sample_decks(revival::Format format) {
  std::vector<revival::Deck> decks;
  for (const auto& [path, text] :
       host::embedded_under("decks/" + std::string(revival::format_names[format]))) {
    decks.push_back(
        app::check_deck({std::string(path), std::string(text)}, sample_cards(), format, {}).deck.value());
  }
  return decks;
}

inline revival::Match match_of(const revival::Catalog& catalog, const revival::Deck& first,
                               const revival::Deck& second, const HouseRules& rules = {}) {
  const revival::Terms terms(catalog, first.format, rules);
  return {terms, {revival::Holding(terms, first), revival::Holding(terms, second)}};
}

}  // namespace steward::testing
