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

std::optional<PrintedType> GameSchema::find_printed(std::string_view printed) const {
  std::string key = card_key(printed);
  for (const std::string_view ending : {"card", "cards"}) {
    if (key.ends_with(ending)) key.resize(key.size() - ending.size());
  }
  for (const TypeSchema& type : types) {
    const auto is_called = [&](std::string_view adjective) {
      const std::string name = card_key(adjective) + card_key(type.type);
      return key == name || key == name + 's' ||
             (!type.plural.empty() && key == card_key(adjective) + card_key(type.plural));
    };
    if (is_called("")) return PrintedType{type.type};
    for (const FieldSchema& field : type.fields) {
      const auto word = std::ranges::find_if(field.words, is_called);
      if (field.kind == FieldSchema::Kind::word && word != field.words.end())
        return PrintedType{type.type, CardField{std::string(field.name), {std::string(*word)}}};
    }
  }
  return std::nullopt;
}

std::vector<FieldSchema> GameSchema::fields_of(const TypeSchema& type) const {
  using enum FieldSchema::Kind;
  using enum FieldSchema::Need;
  std::vector<FieldSchema> fields = type.fields;
  append(fields, on_any_card);
  const auto add = [&](std::string_view name, FieldSchema::Kind kind, std::string_view about) {
    fields.push_back({.name = name, .kind = kind, .need = optional, .about = about, .affects_play = false});
  };
  add("id", text, "The number or code printed on the card");
  add("set", text, "The set or expansion that the card comes from");
  add("aliases", texts, "Other names that players use for the card");
  add("text", text, "What the card says");
  add("rarity", text, "How rare the card is; it has no effect on play");
  add("image", text, "The address of a picture of the card");
  add("incomplete", yes_no, "True while some of the card's fields have not been entered");
  return fields;
}

std::vector<FieldSchema> GameSchema::fields_of(std::string_view type) const {
  const TypeSchema* known = find(type);
  return fields_of(known == nullptr ? TypeSchema{} : *known);
}

std::vector<FieldSchema> GameSchema::fields_on(const CardRecord& card) const {
  std::vector<FieldSchema> fields = fields_of(card.type);
  for (const CardRecord* printing : card.printings()) {
    for (const CardField& field : printing->fields) {
      if (!is_custom_field(field.name) || std::ranges::count(fields, field.name, &FieldSchema::name) > 0)
        continue;
      fields.push_back({.name = field.name,
                        .kind = field.values.size() == 1 ? FieldSchema::Kind::text : FieldSchema::Kind::texts,
                        .need = FieldSchema::Need::optional,
                        .affects_play = false});
    }
  }
  return fields;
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
