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
  std::string_view about;    // for editors, where the name does not say it all
  bool affects_play = true;  // if not, a reprint may change it

  bool is_list() const { return kind == Kind::texts || kind == Kind::cards; }
  // A list that every card of its type has, if only an empty one.
  bool may_be_left_blank() const { return is_list() && need == Need::required && least == 0; }
};

struct TypeSchema {
  std::string_view type;
  std::vector<FieldSchema> fields;

  std::string_view plural;  // where adding an s is wrong

  // The required fields that this card lacks.
  std::vector<std::string_view> missing_from(const CardRecord& card) const;
};

// A type as a card or a rulebook prints it. "Gold Character" also gives the field `metal`.
struct PrintedType {
  std::string_view type;
  std::optional<CardField> field;
};

struct GameSchema {
  using Check = void (*)(const CardSet&, Diagnostics&);

  std::vector<TypeSchema> types;
  std::vector<FieldSchema> on_any_card;  // besides those that every game's cards may have

  // The game's own rules. Both run beside the field checks, so they must pass over faulty fields in silence.
  Check check = nullptr;  // faults that make the cards unusable; run on every load
  Check review =
      nullptr;  // what only `catalog check` reports: a short supply, cards that can never be played

  const TypeSchema* find(std::string_view type) const;
  // "Resource Card", "Power-Ups", "Gold Character". Empty for anything else.
  std::optional<PrintedType> find_printed(std::string_view printed) const;
  // Every field that a card of this type may have, besides its name and type.
  std::vector<FieldSchema> fields_of(const TypeSchema& type) const;
  // By the type's name, however it is spelt. A card without a known type has only the fields of every card.
  std::vector<FieldSchema> fields_of(std::string_view type) const;
  // Those of its type, and then the custom fields that it has. They last as long as the card.
  std::vector<FieldSchema> fields_on(const CardRecord& card) const;
  // The fields of all types together, each name once.
  std::vector<FieldSchema> all_fields() const;
};

}  // namespace steward
