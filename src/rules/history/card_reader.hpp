// From what people type to cards. Where the catalog is absent or partial, the reader learns each stack's size
// from the first label that gives it, and each artifact from its first mention, and holds the rest to that.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "rules/history/catalog.hpp"

namespace steward::history {

// Each function throws an Error for what is no card, or not the kind asked for.
class CardReader {
 public:
  explicit CardReader(const Catalog& catalog);

  // One card by name or label, or several: "B1/3 B2/3, Brass Lantern".
  std::vector<Card> cards(std::string_view typed);
  Card card(std::string_view typed);
  // An unknown name counts as an artifact only here, so that a mistyped label never scores as one.
  Card artifact(std::string_view typed);

  // `stated` is the role as the players gave it: at least a name or some stacks.
  Role role(Role stated) const;

 private:
  std::vector<Card> recognise(std::string_view typed);
  Card story(Label label);
  [[noreturn]] void refuse_unknown(std::string_view typed) const;

  const Catalog& catalog_;
  std::map<Letter, int> sizes_;
  std::map<std::string, Card> artifacts_;  // those outside the catalog, by key
};

// The catalog's role of that name. Throws an Error if there is none.
const Role& require_role(const Catalog& catalog, std::string_view name);

}  // namespace steward::history
