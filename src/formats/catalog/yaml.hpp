// Reads and writes catalogs as YAML.
#pragma once

#include <string>

#include "base/error.hpp"
#include "formats/text_file.hpp"
#include "rules/core/card_record.hpp"

namespace steward::formats {

// Reads a catalog without validating its cards; check_cards does that. Malformed entries are reported in
// `found`, and the rest is still read. Throws an Error if the file is not YAML, does not name a known game,
// or exceeds a limit.
CardSet read_catalog_yaml(const TextFile& file, Diagnostics& found);

// Runs one step of reading a catalog, and turns its failure into a diagnostic so that the next step still
// runs. An exceeded limit is rethrown instead. `place` is used if the failure has no place of its own.
template <class Step>
void collect_fault(Diagnostics& found, const Place& place, const Step& step) {
  try {
    step();
  } catch (const Error& error) {
    if (error.is_limit()) throw error.or_at(place);
    found.add(error.or_at(place).cause());
  }
}

// Returns the catalog as YAML that reads back as the same cards. The set must have passed check_cards. A card
// is written on one line if it fits.
std::string write_catalog_yaml(const CardSet& set);

}  // namespace steward::formats
