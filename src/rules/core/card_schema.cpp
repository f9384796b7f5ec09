#include "rules/core/card_schema.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/names.hpp"

namespace steward {

std::vector<std::string_view> TypeSchema::missing_from(const CardRecord& card) const {
  std::vector<std::string_view> missing;
  for (const FieldSchema& field : fields) {
    if (field.need == FieldSchema::Need::required && card.find(field.name) == nullptr)
      missing.push_back(field.name);
  }
  return missing;
}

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
  append(fields, on_any_card);
  const auto add = [&](std::string_view name, FieldSchema::Kind kind, std::string_view about) {
    fields.push_back({.name = name, .kind = kind, .need = optional, .about = about});
  };
  add("id", text, "The number or code printed on the card");
  add("set", text, "The set or expansion that the card comes from");
  add("aliases", texts, "Other names that players use for the card");
  add("text", text, "What the card says");
  add("incomplete", yes_no, "True while some of the card's fields have not been entered");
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
