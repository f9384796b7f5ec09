// Compares two printings of one card, or two versions of a catalog.
#pragma once

#include "rules/core/card_schema.hpp"

namespace steward {

// Returns the names of the fields that affect play and differ, or just "type" if the types differ. Spelling
// and the order of a list are ignored.
std::vector<std::string> differences_in_play(const CardRecord& one, const CardRecord& other,
                                             const GameSchema& schema);

struct FieldChange {
  std::string card;
  std::string field;  // a field's name, or "name", "type" or "restrictions"
  FieldSchema::Kind kind = FieldSchema::Kind::text;
  // The old and new values, which are empty where the field is absent. If a card's printings differ in the
  // field, the values of all of them are listed.
  std::optional<std::vector<std::string>> before;
  std::optional<std::vector<std::string>> after;
};

struct CardChanges {
  std::vector<std::string> added;
  std::vector<std::string> removed;
  std::vector<FieldChange> changed;
};

// Returns the changes between two checked sets of one game, in order of card name. A card whose name changed
// but whose id did not counts as renamed, not as removed and added.
CardChanges changes_between(const CardSet& before, const CardSet& after, const GameSchema& schema);

}  // namespace steward
