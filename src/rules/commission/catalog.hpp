#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "rules/commission/effect.hpp"
#include "rules/core/card_record.hpp"

namespace steward::commission {

struct Card {
  std::string name;
  CardType type = CardType::person;
  int copies = 0;
  bool mature = false;
  std::optional<int> faith;  // a Person's Faith, or the Faith needed to defeat a Trouble
  std::optional<int> wisdom;
  int resistance = 0;
  int recovery_cost = 0;
  std::optional<Ethnicity> ethnicity;
  std::optional<BlessingKind> kind;
  std::optional<Period> period;
  std::optional<Tone> tone;
  std::vector<std::string> keywords;  // normalised with card_key
  std::vector<Effect> effects;
  std::string text;
  std::vector<std::string_view> missing;  // the fields that an incomplete card still lacks

  bool is_person() const { return type == CardType::person || type == CardType::named_person; }
  bool has(Verb verb) const;
  // Returns whether this is a Person who meets the effect's `who` and `up to` conditions. Whether a member is
  // the Leader or the bearer depends on the table, and is not checked here.
  bool fits(const Effect& effect) const;
};

// Builds a Card from its record, skipping faulty fields and effects, which check_cards reports. The result is
// empty if the type is unknown.
std::optional<Card> card_of(const CardRecord& record);

// Returns the placeholder for a face-down card that nobody has seen yet, in a game that was dealt by hand.
// Every Catalog has one such placeholder for each type.
constexpr CardId unseen(CardType type) {
  return static_cast<CardId>(type);
}

constexpr bool is_unseen(CardId id) {
  return id <= unseen(CardType::location);
}

class Catalog {
 public:
  explicit Catalog(const CardSet& set);

  const Card& operator[](CardId id) const { return cards_[static_cast<std::size_t>(id)]; }
  // Returns the ids sorted by card name, so that a deal does not depend on the order of the catalog's lines
  // or files.
  const std::vector<CardId>& ids() const { return ids_; }

  std::optional<CardId> find(std::string_view name) const;
  // These return the card of that name. They throw an Error if the name is unknown, suggesting the nearest
  // one, or if the card is not of the given type.
  CardId require(std::string_view name) const;
  CardId require(std::string_view name, CardType type) const;

  // Throws an Error if the card is `incomplete`, as a referee would have to guess its numbers.
  void require_complete(CardId id) const;

  std::vector<std::string> names(const Pile& pile) const;
  const std::string& name() const { return name_; }
  bool partial() const { return partial_; }
  bool invented() const { return invented_; }

 private:
  std::string name_;
  bool partial_;
  bool invented_;
  std::vector<Card> cards_;
  std::vector<CardId> ids_;
  std::unordered_map<std::string, CardId> by_key_;
};

}  // namespace steward::commission
