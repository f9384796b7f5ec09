// Deck lists as people write them: typed text, a spreadsheet or YAML.
#pragma once

#include "formats/tables/table_file.hpp"
#include "rules/revival/deck_list.hpp"

namespace steward::formats {

// Reads the cards and adds up their copies, without applying any deck rule. The catalog, which may be empty,
// settles where a count ends and a name begins. Every line that is neither read nor a comment gets a word in
// `found`. Throws an Error for what cannot be read at all.
revival::DeckList read_deck_list(const TableFile& file, const revival::Catalog& catalog, Diagnostics& found);

// The list as text that reads the same, for keeping.
std::string deck_text(const TableFile& file);

}  // namespace steward::formats
