// Deck lists as people write them: typed text, a spreadsheet or YAML.
#pragma once

#include "formats/tables/table_file.hpp"
#include "rules/revival/deck_list.hpp"

namespace steward::formats {

// Reads the cards and adds up their copies, without applying any deck rule. The catalog, which may be empty,
// helps to decide where a count ends and a name begins. Every skipped line, except a comment, gets a
// diagnostic in `found`. Throws an Error for input that cannot be read at all.
revival::DeckList read_deck_list(const TableFile& file, const revival::Catalog& catalog, Diagnostics& found);

// Reads the cards that somebody owns, from any form of deck list. A workbook gives a list for each worksheet
// that holds part of them.
std::vector<revival::DeckList> read_collection(const TableFile& file, const revival::Catalog& catalog,
                                               Diagnostics& found);

// Returns the list as text for storing, which reads back as the same list. A workbook becomes tab-separated
// lines.
std::string deck_text(const TableFile& file);

}  // namespace steward::formats
