#pragma once

#include <string>

#include "base/error.hpp"
#include "formats/text_file.hpp"
#include "rules/core/card_record.hpp"

namespace steward::formats {

// Reads the cards as they stand; check_cards judges them. Faults of shape go into `found`, and the rest is
// still read. Throws an Error only if the file is not YAML or does not say which game it is for.
CardSet read_catalog_yaml(const TextFile& file, Diagnostics& found);

// Runs one step of reading a catalog, and turns its failure into a diagnostic so that the next step still
// runs. A limit stops everything at once. `place` is blamed if the failure has no place of its own.
template <class Step>
void collect_fault(Diagnostics& found, const Place& place, const Step& step) {
  try {
    step();
  } catch (const Error& error) {
    if (error.is_limit()) throw error.or_at(place);
    found.add(error.or_at(place).cause());
  }
}

// For a set that check_cards has passed. Reading it back gives the same cards.
// One card takes one line where that fits.
std::string write_catalog_yaml(const CardSet& set);

}  // namespace steward::formats
