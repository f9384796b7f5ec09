#include "views/cards/catalog_json_schema.hpp"

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/prose.hpp"
#include "rules/games.hpp"

namespace steward::views {
namespace {

using Kind = FieldSchema::Kind;
using Object = Json::Object;
using Texts = std::vector<std::string>;

Object reference(std::string_view definition) {
  return {{"$ref", fmt::format("#/definitions/{}", definition)}};
}

Object holds(const std::string& key, Json value) {
  return {{"properties", Object{{key, Object{{"const", std::move(value)}}}}}, {"required", Texts{key}}};
}

Object closed_map(Object properties) {
  return {{"type", "object"}, {"properties", std::move(properties)}, {"additionalProperties", false}};
}

// One value stands for a list of one.
Object list_schema(const FieldSchema& field) {
  const bool cards = field.kind == Kind::cards;
  const Object item = reference(cards ? "name" : "text");
  Object list{{"type", "array"}, {"items", item}, {"minItems", field.least}, {"maxItems", field.most}};
  if (cards) list.push_back({"uniqueItems", true});
  Object schema = field.least > 1 ? list : Object{{"anyOf", Json::Array{list, item}}};
  if (cards) {
    schema.push_back(
        {"description", "Names of cards of type " + or_list({field.words.begin(), field.words.end()})});
  }
  return schema;
}

Object value_schema(const FieldSchema& field) {
  if (field.is_list()) return list_schema(field);
  if (field.kind == Kind::number)
    return {{"type", "integer"}, {"minimum", field.least}, {"maximum", field.most}};
  if (field.kind == Kind::yes_no) return {{"type", "boolean"}};
  if (field.kind == Kind::text) return {{"type", Texts{"string", "number"}}};
  const auto word = [](std::string_view one) { return parse_int(one) ? Json(parse_int(one)) : Json(one); };
  return {{"enum", Json::array_of(field.words, word)}};
}

// Fields such as trivia.green become maps.
Object properties_of(const std::vector<FieldSchema>& fields) {
  Object properties;
  for (auto field = fields.begin(); field != fields.end();) {
    const std::string_view map = field->name.substr(0, field->name.find('.') + 1);
    if (map.empty()) {
      Object schema = value_schema(*field);
      if (!field->about.empty()) schema.push_back({"description", field->about});
      properties.push_back({std::string(field->name), std::move(schema)});
      ++field;
      continue;
    }
    Object inner;
    for (; field != fields.end() && field->name.starts_with(map); ++field)
      inner.push_back({std::string(field->name.substr(map.size())), value_schema(*field)});
    properties.push_back({std::string(map.substr(0, map.size() - 1)), closed_map(std::move(inner))});
  }
  return properties;
}

// The fields of every card are described once, for the whole game; a type only allows them.
Object type_schema(const TypeSchema& type, const Object& of_every_card) {
  Texts allowed;
  Texts required;
  for (const FieldSchema& field : type.fields) {
    allowed.emplace_back(field.name);
    if (field.need == FieldSchema::Need::required) required.emplace_back(field.name);
  }
  for (const Json::Member& field : of_every_card) allowed.push_back(field.name);
  if (type.type.empty()) required.emplace_back("type");

  Object schema{{"propertyNames", Object{{"enum", allowed}}}};
  if (!type.fields.empty()) schema.push_back({"properties", properties_of(type.fields)});
  if (required.empty()) return schema;
  schema.insert(schema.end(), {{"if", reference("incomplete")}, {"else", Object{{"required", required}}}});
  return schema;
}

Object card_schema(Game game) {
  const GameSchema& schema = schema_of(game);
  const auto name_of = [](const TypeSchema& type) { return type.type; };
  Object properties = properties_of(schema.fields_of(TypeSchema{}));
  properties.insert(properties.begin(), {{"name", reference("name")},
                                         {"type", Object{{"enum", Json::array_of(schema.types, name_of)}}}});
  Json::Array cases{
      Object{{"if", Object{{"required", Texts{"type"}}}}, {"else", type_schema({}, properties)}}};
  for (const TypeSchema& type : schema.types)
    cases.emplace_back(Object{{"if", holds("type", type.type)}, {"then", type_schema(type, properties)}});
  return {{"description", fmt::format("A card of {}", title_of(game))},
          {"type", "object"},
          {"required", Texts{"name"}},
          {"properties", std::move(properties)},
          {"allOf", std::move(cases)}};
}

}  // namespace

Json catalog_json_schema() {
  const Texts scalar{"string", "number"};
  Object definitions{
      {"name", Object{{"type", scalar}, {"minLength", 1}, {"maxLength", limits::name_characters}}},
      {"text", Object{{"type", scalar}}},
      {"incomplete", holds("incomplete", true)}};
  Json::Array cases;
  for (const Game game : games.values()) {
    definitions.push_back({std::string(games[game]), card_schema(game)});
    const Object cards{{"cards", Object{{"items", reference(games[game])}}}};
    cases.emplace_back(Object{{"if", holds("game", games[game])}, {"then", Object{{"properties", cards}}}});
  }
  const auto flag = [](const char* meaning) { return Object{{"description", meaning}, {"type", "boolean"}}; };
  const Object properties{
      {"game", Object{{"description", "The game that the cards belong to"},
                      {"enum", Texts(games.words.begin(), games.words.end())}}},
      {"name", reference("name")},
      {"partial", flag("True if more cards exist than the catalog lists")},
      {"invented", flag("True if the cards are made up; every output then says so")},
      {"cards", Object{{"description", "One entry for each card"}, {"type", "array"}, {"minItems", 1}}}};
  return Object{
      {"$schema", "http://json-schema.org/draft-07/schema#"},
      {"$comment", "Written by `steward catalog schema`."},
      {"title", "steward card catalog"},
      {"description", "The shape of a catalog. `steward catalog check` also checks names and references."},
      {"type", "object"},
      {"required", Texts{"game", "name", "cards"}},
      {"properties", properties},
      {"additionalProperties", false},
      {"allOf", std::move(cases)},
      {"definitions", std::move(definitions)}};
}

}  // namespace steward::views
