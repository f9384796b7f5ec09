// From a deck list to a verdict.
#pragma once

#include <optional>

#include "formats/tables/table_file.hpp"
#include "rules/core/house_rules.hpp"
#include "rules/revival/deck_list.hpp"
#include "tournament/event/attachments.hpp"

namespace steward::app {

// Within the limit for a deck list. "-" is standard input.
formats::TableFile read_deck_file(const formats::TablePath& source);
// The same for a list that another file names, whose line is blamed if the list cannot be read.
formats::TableFile read_deck_file(const std::string& path, const Place& named_at);

struct CheckedDeck {
  revival::DeckVerdict verdict = revival::DeckVerdict::unreadable;
  revival::Format format = revival::Format::basic;
  Diagnostics diagnostics;
  std::optional<revival::Deck> deck;  // when the catalog knows every card by name, legal or not
  revival::DeckList list;
};

// Without `format`, the list's own `Format:` line counts, and else the nearer size. Throws an Error for a
// list that cannot be read, so the verdict is never `unreadable`.
CheckedDeck check_deck(const formats::TableFile& file, const revival::Catalog& catalog,
                       std::optional<revival::Format> format, const HouseRules& rules);

struct DeckEntry {
  tournament::RegisteredDeck deck;
  Diagnostics diagnostics;
};

// Checks a list, and packs it with the cards that it uses and, in turn, those that they name.
DeckEntry register_deck(const formats::TableFile& file, const std::optional<CardSet>& cards,
                        revival::Format format, const HouseRules& rules);

}  // namespace steward::app
