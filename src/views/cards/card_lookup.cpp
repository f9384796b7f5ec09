#include "views/cards/card_lookup.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "rules/games.hpp"
#include "views/json.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

using Kind = FieldSchema::Kind;

std::string listed(const std::vector<std::string>& values) {
  if (values.empty()) return "none";
  const auto has_comma = [](const std::string& value) { return value.find(',') != std::string::npos; };
  return join(values, std::ranges::any_of(values, has_comma) ? "; " : ", ");
}

std::string page_of(const FoundCard& found) {
  Table table({{""}, {""}});
  table.add({"type", found.card.type.empty() ? "not entered yet" : found.card.type});
  for (const CardField& field : found.card.fields) table.add({field.name, tidy(listed(field.values))});
  if (!found.listed_on.empty()) table.add({"listed on", listed(found.listed_on)});
  table.add({"from", to_string(found.card.place)});
  return ink(Ink::bold, found.card.name) + '\n' + laid_out(table);
}

// The short fields, which tell one card of a type from another.
std::string gist_of(const FoundCard& found) {
  std::vector<std::string> parts;
  for (const FieldSchema& schema : schema_of(found.game).fields_of(found.card.type)) {
    const std::string_view value = found.card.text(schema.name);
    const bool prose = schema.kind == Kind::text && schema.need == FieldSchema::Need::optional;
    if (value.empty() || schema.is_list() || prose) continue;
    if (schema.kind != Kind::yes_no) {
      parts.push_back(fmt::format("{} {}", schema.name, value));
    } else if (found.card.flag(schema.name)) {
      parts.emplace_back(schema.name);
    }
  }
  return join(parts, ", ");
}

Json json_of(const FoundCard& found) {
  const CardRecord& card = found.card;
  Json object{{"name", card.name}, {"type", or_null(card.type)}, {"game", games[found.game]}};
  for (const FieldSchema& schema : schema_of(found.game).fields_of(card.type)) {
    const CardField* field = card.find(schema.name);
    if (field == nullptr) continue;
    const auto number = schema.kind == Kind::text ? std::nullopt : card.number(schema.name);
    Json value = number ? Json(*number) : Json(card.text(schema.name));
    if (schema.kind == Kind::yes_no) value = card.flag(schema.name);
    if (schema.is_list() && schema.most > 1) value = field->values;
    object[field->name] = std::move(value);
  }
  object["listed_on"] = found.listed_on;
  return object;
}

}  // namespace

std::string render(const CardLookup& lookup, const AsText&) {
  if (lookup.detail == CardLookup::Detail::page) return join(mapped(lookup.cards, page_of), "\n");
  Table table({{"Name"}, {"Type"}, {"Details"}});
  for (const FoundCard& found : lookup.cards) table.add({found.card.name, found.card.type, gist_of(found)});
  return laid_out(table) + counted(std::ssize(lookup.cards), "card") + '\n';
}

void render(const CardLookup& lookup, const AsJson& out) {
  out.add({{"cards", array_of(lookup.cards, json_of)}});
}

Table render(const CardLookup& lookup, AsTable) {
  Table table = Table::with_columns({"game", "name", "type", "details"});
  for (const FoundCard& found : lookup.cards)
    table.add({games[found.game], found.card.name, found.card.type, gist_of(found)});
  return table;
}

}  // namespace steward::views
