#include "rules/core/card_schema.hpp"

#include <algorithm>

#include "rules/core/names.hpp"

namespace steward {

const TypeSchema* GameSchema::find(std::string_view type) const {
  auto found = std::ranges::find(types, type, &TypeSchema::type);
  if (found == types.end())
    found =
        std::ranges::find(types, card_key(type), [](const TypeSchema& one) { return card_key(one.type); });
  return found == types.end() ? nullptr : &*found;
}

std::vector<FieldSchema> GameSchema::fields_of(const TypeSchema& type) const {
  using enum FieldSchema::Kind;
  using enum FieldSchema::Need;
  std::vector<FieldSchema> fields = type.fields;
  fields.insert(fields.end(), on_any_card.begin(), on_any_card.end());
  // `incomplete` marks a card whose other fields nobody has entered yet.
  fields.insert(fields.end(), {{"id", text, optional},
                               {"set", text, optional},
                               {"aliases", texts, optional},
                               {"text", text, optional},
                               {"incomplete", yes_no, optional}});
  return fields;
}

std::vector<FieldSchema> GameSchema::fields_of(std::string_view type) const {
  const TypeSchema* known = find(type);
  return fields_of(known == nullptr ? TypeSchema{} : *known);
}

std::vector<FieldSchema> GameSchema::all_fields() const {
  TypeSchema all;
  for (const TypeSchema& type : types) {
    for (const FieldSchema& field : type.fields) {
      if (std::ranges::count(all.fields, field.name, &FieldSchema::name) == 0) all.fields.push_back(field);
    }
  }
  return fields_of(all);
}

}  // namespace steward
