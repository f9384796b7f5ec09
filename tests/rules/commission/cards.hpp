// Catalogs for the tests of The Great Commission.
#pragma once

#include <gtest/gtest.h>

#include "app/catalogs.hpp"
#include "formats/catalog/yaml.hpp"
#include "rules/commission/card_schema.hpp"
#include "rules/commission/catalog.hpp"
#include "rules/core/card_check.hpp"

namespace steward::testing {

inline const commission::Catalog& commission_sample() {
  static const commission::Catalog catalog(
      app::Catalogs({app::sample_catalog}).required_cards(Game::commission));
  return catalog;
}

// `cards` is the YAML list alone.
inline CardSet commission_cards(const std::string& cards, Diagnostics& found) {
  CardSet set =
      formats::read_catalog_yaml({"test.yaml", "game: commission\nname: Test\ncards:\n" + cards}, found);
  found.add(check_cards(set, commission::card_schema()));
  return set;
}

inline commission::Catalog commission_catalog(const std::string& cards) {
  Diagnostics found;
  const CardSet set = commission_cards(cards, found);
  for (const Diagnostic& fault : found) ADD_FAILURE() << fault.message;
  return commission::Catalog(set);
}

}  // namespace steward::testing
