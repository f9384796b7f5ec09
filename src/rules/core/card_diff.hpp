// How cards differ: two printings of one card, or two versions of a catalog.
#pragma once

#include "rules/core/card_schema.hpp"

namespace steward {

// The fields that affect play and differ, or just "type". Spelling and the order of a list do not count.
std::vector<std::string> differences_in_play(const CardRecord& one, const CardRecord& other,
                                             const GameSchema& schema);

struct FieldChange {
  std::string card;
  std::string field;  // also "name", "type" and "restrictions"
  FieldSchema::Kind kind = FieldSchema::Kind::text;
  // Empty where the field is absent. Where printings differ, each has a value.
  std::optional<std::vector<std::string>> before;
  std::optional<std::vector<std::string>> after;
};

struct CardChanges {
  std::vector<std::string> added;
  std::vector<std::string> removed;
  std::vector<FieldChange> changed;
};

// Between two checked sets of one game, in order of name. A card that keeps its id was renamed, not replaced.
CardChanges changes_between(const CardSet& before, const CardSet& after, const GameSchema& schema);

}  // namespace steward
