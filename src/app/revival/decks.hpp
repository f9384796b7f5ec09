// Reads one deck list and decides whether it is legal.
#pragma once

#include <optional>

#include "formats/tables/table_file.hpp"
#include "rules/core/house_rules.hpp"
#include "rules/revival/deck_list.hpp"
#include "tournament/event/attachments.hpp"

namespace steward::app {

// Reads a deck list of at most limits::deck_list_bytes. The path "-" means standard input.
formats::TableFile read_deck_file(const formats::TablePath& source);
// Reads a deck list that another file names. If the list cannot be read, the Error points to `named_at`.
formats::TableFile read_deck_file(const std::string& path, const Place& named_at);

struct CheckedDeck {
  revival::DeckVerdict verdict = revival::DeckVerdict::unreadable;
  revival::Format format = revival::Format::basic;
  Diagnostics diagnostics;
  std::optional<revival::Deck> deck;  // set if the catalog knows every card, legal deck or not
  revival::DeckList list;
};

// Checks a deck list. Without `format`, it uses the list's own `Format:` line, or else the format whose deck
// size is nearer. Throws an Error for a list that cannot be read, so the verdict is never `unreadable`.
CheckedDeck check_deck(const formats::TableFile& file, const revival::Catalog& catalog,
                       std::optional<revival::Format> format, const HouseRules& rules);

struct DeckEntry {
  tournament::RegisteredDeck deck;
  Diagnostics diagnostics;
};

// Checks a deck list and returns it ready to store, with the catalog entries of its cards and, recursively,
// of the cards that they name.
DeckEntry register_deck(const formats::TableFile& file, const std::optional<CardSet>& cards,
                        revival::Format format, const HouseRules& rules);

}  // namespace steward::app
