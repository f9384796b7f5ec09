// Deck lists as people write them: typed text, CSV or YAML.
#pragma once

#include "formats/text_file.hpp"
#include "rules/revival/deck_list.hpp"

namespace steward::formats {

// Reads the cards and adds up their copies, without applying any deck rule. The catalog, which may be empty,
// settles where a count ends and a name begins. Every line that is neither read nor a comment gets a word in
// `found`. Throws an Error for what cannot be read at all.
revival::DeckList read_deck_list(const TextFile& file, const revival::Catalog& catalog, Diagnostics& found);

}  // namespace steward::formats
