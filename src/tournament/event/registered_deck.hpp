#pragma once

#include <string>

#include "rules/core/format.hpp"

namespace steward::tournament {

// A deck as it was handed in. The event keeps these texts without reading them, so that editing a list or a
// catalog later does not change what happened.
struct RegisteredDeck {
  std::string source;  // the file's name
  std::string list;    // its text
  std::string
      cards;  // a partial catalog, as YAML, of the cards it uses and those they name; empty without one
  revival::DeckVerdict verdict = revival::DeckVerdict::unchecked;
  std::string waiver;   // why an illegal deck was let in
  std::string catalog;  // that gave the verdict, for people to read; empty if that is not known

  bool operator==(const RegisteredDeck&) const = default;
};

}  // namespace steward::tournament
