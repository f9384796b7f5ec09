// Turns what people type into cards. If the catalog is absent or partial, the reader learns each stack's size
// from the first label that gives it, and each artifact from its first mention. Later input must agree.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "rules/history/catalog.hpp"

namespace steward::history {

// Each function throws an Error if the text names no card, or a card of the wrong kind.
class CardReader {
 public:
  explicit CardReader(const Catalog& catalog);

  // Reads one or more cards by name or label, such as "B1/3 B2/3, Brass Lantern".
  std::vector<Card> cards(std::string_view typed);
  Card card(std::string_view typed);
  // Reads an artifact. Only this function accepts an unknown name as a new artifact, so that a mistyped label
  // never scores as one.
  Card artifact(std::string_view typed);

  // Checks a role against the catalog, and returns it with any missing details filled in. `stated` is the
  // role as the players gave it, with at least a name or some stacks.
  Role role(Role stated) const;

 private:
  std::vector<Card> recognise(std::string_view typed);
  Card story(Label label);
  [[noreturn]] void refuse_unknown(std::string_view typed) const;

  const Catalog& catalog_;
  std::map<Letter, int> sizes_;
  std::map<std::string, Card> artifacts_;  // the artifacts that the catalog lacks, by card_key
};

// Returns the catalog's role of that name. Throws an Error if there is none.
const Role& require_role(const Catalog& catalog, std::string_view name);

}  // namespace steward::history
