#include "rules/core/card_schema.hpp"

#include <algorithm>

namespace steward {

const TypeSchema* GameSchema::find(std::string_view type) const {
  const auto found = std::ranges::find(types, type, &TypeSchema::type);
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

}  // namespace steward
