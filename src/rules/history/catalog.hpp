// A checked set of Church History Cards. Everything here is sorted, so that the order of a catalog's lines
// and files has no bearing on what a seed deals.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "rules/core/card_record.hpp"
#include "rules/history/card.hpp"

namespace steward::history {

class Catalog {
 public:
  // Makes an empty, partial catalog.
  Catalog() = default;
  // Any one card gives the size of its stack, so the gaps of a partial catalog are filled with unnamed cards.
  explicit Catalog(const CardSet& set);
  // Makes a catalog that holds only unnamed story cards for these stacks.
  explicit Catalog(const std::vector<Stack>& stacks);

  // Returns whether cards may exist that the catalog does not list.
  bool partial() const { return partial_; }

  // Returns the story cards and artifacts.
  const std::vector<Card>& cards() const { return cards_; }
  const std::vector<Role>& roles() const { return roles_; }
  const std::vector<Stack>& stacks() const { return stacks_; }
  // Returns the stacks that have a card in one of the named sets. Throws an Error for a set without story
  // cards.
  std::vector<Stack> stacks_in(const std::vector<std::string_view>& sets) const;
  bool has_set(std::string_view set) const;

  // These return null if the catalog has no such card or role. A name may be an alias.
  const Card* find(Letter stack, int position) const;
  const Card* find(std::string_view name) const;
  const Role* find_role(std::string_view name) const;

 private:
  void add_story(const CardRecord& record);
  void add_role(const CardRecord& record);
  void fill_stacks();

  bool partial_ = true;
  std::vector<Card> cards_;
  std::vector<Role> roles_;
  std::vector<Stack> stacks_;
  std::map<std::string, std::string> names_;  // maps the card_key of a name or alias to the card's name
  std::map<std::string, std::vector<Letter>> sets_;
};

// Returns a story card's label, or nothing if its stack, position or size is missing or faulty.
std::optional<Label> label_of(const CardRecord& story);

}  // namespace steward::history
