// What somebody who types a box of cards into a spreadsheet may leave out, or copy as the card prints it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "rules/core/card_record.hpp"
#include "rules/core/card_schema.hpp"

namespace steward::formats {

// How many copies of a card somebody owns.
struct OwnedCard {
  std::string name;
  int copies = 1;
  Place place;
};

// Returns the only type that has the card's fields, or an empty string if several or none have them.
std::string_view type_from_fields(const CardRecord& card, const GameSchema& game);

// Reads the numbers under `value` and `bonus` as the card prints them. Those that every card of its type has,
// such as a Partner's 2X, are dropped, and a Champion's +10 becomes its bonus. Throws an Error for any other.
void read_printed_numbers(CardRecord& card, const TypeSchema& type);

// Marks a Character such as "Scout (Gold)" as Gold, and "Gold Scout" too unless its row gives the type.
void read_metal_in_name(CardRecord& card, bool has_written_type);

// Returns whether `row` stands for a further copy of `first`, as it says nothing different.
bool is_another_copy(const CardRecord& row, const CardRecord& first);

// Adds the cards that other rows name and that have nothing of their own to enter, such as Partners. One copy
// is owned of each that an owned card names. A type is left alone if it has a row for a single copy, as
// whoever wrote that row is listing every such card, and does not own the others.
// Returns a question about the first such name that may be two.
std::optional<Error> add_named_cards(CardSet& set, std::vector<OwnedCard>& owned);

}  // namespace steward::formats
