// Each card type's fields, described once. The catalog checker, the CSV import and export and the
// JSON Schemas all read this description.
#pragma once

#include <string_view>
#include <vector>

#include "rules/core/card_record.hpp"

namespace steward {

struct FieldSchema {
  enum class Kind {
    text,
    number,  // from `least` to `most`
    yes_no,
    word,   // one of `words`
    texts,  // a list
    cards,  // a list of `least` to `most` different names of cards, whose types are in `words`
  };
  enum class Need { required, optional };

  std::string_view name;
  Kind kind = Kind::text;
  Need need = Need::required;
  int least = 0;
  int most = 999;
  std::vector<std::string_view> words;
  std::string_view about;    // help text for editors, where the name is not enough
  bool affects_play = true;  // if not, a reprint may change it

  bool is_list() const { return kind == Kind::texts || kind == Kind::cards; }
  // Returns whether this is a required list that may be empty.
  bool may_be_left_blank() const { return is_list() && need == Need::required && least == 0; }
};

struct TypeSchema {
  std::string_view type;
  std::vector<FieldSchema> fields;

  std::string_view plural;   // given only if the plural is not the type plus "s"
  std::vector<int> printed;  // numbers that every card of the type prints, and that the rules already know

  // Returns the required fields that this card lacks.
  std::vector<std::string_view> missing_from(const CardRecord& card) const;
};

// The meaning of a type name as a card or a rulebook prints it. Some names also imply a field: "Gold
// Character" implies `metal`.
struct PrintedType {
  std::string_view type;
  std::optional<CardField> field;
};

struct GameSchema {
  using Check = void (*)(const CardSet&, Diagnostics&);

  std::vector<TypeSchema> types;
  std::vector<FieldSchema> on_any_card;  // besides those that every game's cards may have

  // The game's own checks. Both run even if the field checks found faults, so they must silently skip faulty
  // fields.
  Check check = nullptr;  // reports faults that make the cards unusable; runs on every load
  // This runs only for `catalog check`. It reports too few cards, and cards that can never be played.
  Check review = nullptr;

  const TypeSchema* find(std::string_view type) const;
  // Looks up a printed type name, such as "Resource Card", "Power-Ups" or "Gold Character". The result is
  // empty if the name is not recognised.
  std::optional<PrintedType> find_printed(std::string_view printed) const;
  // Returns every field that a card of this type may have, besides its name and type.
  std::vector<FieldSchema> fields_of(const TypeSchema& type) const;
  // Does the same for a type given by name, in any spelling. An unknown type has only the fields that every
  // card may have.
  std::vector<FieldSchema> fields_of(std::string_view type) const;
  // Returns the fields of the card's type, followed by the card's custom fields. The names of the custom
  // fields point into `card`, which must outlive the result.
  std::vector<FieldSchema> fields_on(const CardRecord& card) const;
  // Returns the fields of all types together, each name once.
  std::vector<FieldSchema> all_fields() const;
};

}  // namespace steward
