#pragma once

#include <string>

#include "formats/text_file.hpp"
#include "rules/core/card_record.hpp"

namespace steward::formats {

// Reads the cards as they stand; check_cards judges them. Faults of shape go into `found`, and the rest is
// still read. Throws an Error only if the file is not YAML or does not say which game it is for.
CardSet read_catalog_yaml(const TextFile& file, Diagnostics& found);

}  // namespace steward::formats
