#include "views/cards/catalog_json_schema.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/prose.hpp"
#include "rules/games.hpp"
#include "views/json.hpp"

namespace steward::views {
namespace {

using Kind = FieldSchema::Kind;

using Texts = std::vector<std::string>;

Json reference(std::string_view definition) {
  return {{"$ref", fmt::format("#/definitions/{}", definition)}};
}

Json holds(const std::string& key, Json value) {
  return {{"properties", Json{{key, Json{{"const", std::move(value)}}}}}, {"required", Texts{key}}};
}

Json closed_map(Json properties) {
  return {{"type", "object"}, {"properties", std::move(properties)}, {"additionalProperties", false}};
}

// Returns the schema of a list field. A single value is accepted in place of a list of one.
Json list_schema(const FieldSchema& field) {
  const bool cards = field.kind == Kind::cards;
  const Json item = reference(cards ? "name" : "text");
  Json list{{"type", "array"}, {"items", item}, {"minItems", field.least}, {"maxItems", field.most}};
  if (cards) list["uniqueItems"] = true;
  Json schema = field.least > 1 ? list : Json{{"anyOf", Json::array({list, item})}};
  if (cards) {
    schema["description"] = "Names of cards of type " + or_list({field.words.begin(), field.words.end()});
  }
  return schema;
}

Json value_schema(const FieldSchema& field) {
  if (field.is_list()) return list_schema(field);
  if (field.kind == Kind::number)
    return {{"type", "integer"}, {"minimum", field.least}, {"maximum", field.most}};
  if (field.kind == Kind::yes_no) return {{"type", "boolean"}};
  if (field.kind == Kind::text) return {{"type", Texts{"string", "number"}}};
  const auto word = [](std::string_view one) { return parse_int(one) ? Json(parse_int(one)) : Json(one); };
  return {{"enum", array_of(field.words, word)}};
}

// Returns the schemas of the fields by name. Dotted fields such as trivia.green become nested objects.
Json properties_of(const std::vector<FieldSchema>& fields) {
  Json properties = Json::object();
  for (auto field = fields.begin(); field != fields.end();) {
    const std::string_view map = field->name.substr(0, field->name.find('.') + 1);
    if (map.empty()) {
      Json schema = value_schema(*field);
      if (!field->about.empty()) schema["description"] = field->about;
      properties[field->name] = std::move(schema);
      ++field;
      continue;
    }
    Json inner = Json::object();
    for (; field != fields.end() && field->name.starts_with(map); ++field)
      inner[field->name.substr(map.size())] = value_schema(*field);
    properties[map.substr(0, map.size() - 1)] = closed_map(std::move(inner));
  }
  return properties;
}

// Returns the schema of one card type. The fields that every card has are described once for the whole game,
// so a type only lists their names as allowed.
Json type_schema(const TypeSchema& type, const Json& of_every_card) {
  Texts allowed;
  Texts required;
  for (const FieldSchema& field : type.fields) {
    allowed.emplace_back(field.name);
    if (field.need == FieldSchema::Need::required) required.emplace_back(field.name);
  }
  for (const auto& field : of_every_card.items()) allowed.push_back(field.key());
  if (type.type.empty()) required.emplace_back("type");

  const Json names = Json::array({Json{{"enum", allowed}}, Json{{"pattern", "^x-"}}});
  Json schema{{"propertyNames", Json{{"anyOf", names}}}};
  if (!type.fields.empty()) schema["properties"] = properties_of(type.fields);
  if (required.empty()) return schema;
  schema.update({{"if", reference("incomplete")}, {"else", Json{{"required", required}}}});
  return schema;
}

Json card_schema(Game game) {
  const GameSchema& schema = schema_of(game);
  const auto name_of = [](const TypeSchema& type) { return type.type; };
  Json properties{{"name", reference("name")}, {"type", Json{{"enum", array_of(schema.types, name_of)}}}};
  properties.update(properties_of(schema.fields_of(TypeSchema{})));
  Json cases =
      Json::array({Json{{"if", Json{{"required", Texts{"type"}}}}, {"else", type_schema({}, properties)}}});
  for (const TypeSchema& type : schema.types)
    cases.emplace_back(Json{{"if", holds("type", type.type)}, {"then", type_schema(type, properties)}});
  return {{"description", fmt::format("A card of {}", title_of(game))},
          {"type", "object"},
          {"required", Texts{"name"}},
          {"properties", std::move(properties)},
          {"allOf", std::move(cases)}};
}

Json restriction_schema() {
  const auto day = [](const char* meaning) {
    return Json{{"description", meaning}, {"type", "string"}, {"format", "date"}};
  };
  const Words formats = revival::format_names.words;
  Json schema = closed_map({{"card", reference("name")},
                            {"copies", Json{{"description", "The most that a deck may hold; 0 bans the card"},
                                            {"type", "integer"},
                                            {"minimum", 0},
                                            {"maximum", limits::copies}}},
                            {"from", day("The first day on which it holds")},
                            {"until", day("The last day on which it holds")},
                            {"format", Json{{"enum", Texts(formats.begin(), formats.end())}}},
                            {"reason", reference("text")}});
  schema["required"] = Texts{"card", "copies"};
  return schema;
}

}  // namespace

std::string catalog_json_schema() {
  const Texts scalar{"string", "number"};
  Json definitions{{"name", Json{{"type", scalar}, {"minLength", 1}, {"maxLength", limits::name_characters}}},
                   {"text", Json{{"type", scalar}}},
                   {"incomplete", holds("incomplete", true)}};
  Json cases = Json::array();
  for (const Game game : games.values()) {
    definitions[games[game]] = card_schema(game);
    const Json cards{{"cards", Json{{"items", reference(games[game])}}}};
    cases.emplace_back(Json{{"if", holds("game", games[game])}, {"then", Json{{"properties", cards}}}});
  }
  const auto flag = [](const char* meaning) { return Json{{"description", meaning}, {"type", "boolean"}}; };
  const Json properties{
      {"game", Json{{"description", "The game that the cards belong to"},
                    {"enum", Texts(games.words.begin(), games.words.end())}}},
      {"name", reference("name")},
      {"partial", flag("True if more cards exist than the catalog lists")},
      {"invented", flag("True if the cards are made up; every output then says so")},
      {"set", Json{{"description", "The set of every card that names none"}, {"type", scalar}}},
      {"cards", Json{{"description", "One entry for each card"}, {"type", "array"}}},
      {"restrictions",
       Json{{"description", "Bans and limits"}, {"type", "array"}, {"items", restriction_schema()}}}};
  const Json with_cards{{"required", Texts{"game", "name", "cards"}},
                        {"properties", Json{{"cards", Json{{"minItems", 1}}}}}};
  const Json without_cards{{"required", Texts{"restrictions"}},
                           {"properties", Json{{"cards", Json{{"maxItems", 0}}}}}};
  return json_text([&](const AsJson& out) {
    out.add(
        {{"$schema", "http://json-schema.org/draft-07/schema#"},
         {"$comment", "Written by `steward catalog schema`."},
         {"title", "steward card catalog"},
         {"description", "The shape of a catalog. `steward catalog check` also checks names and references."},
         {"type", "object"},
         {"if", without_cards},
         {"else", with_cards},
         {"properties", properties},
         {"additionalProperties", false},
         {"allOf", std::move(cases)},
         {"definitions", std::move(definitions)}});
  });
}

}  // namespace steward::views
