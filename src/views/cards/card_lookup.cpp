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
  for (const auto& fact : facts_of(found)) table.add_texts(fact);
  table.add({"from", to_string(found.card.place)});
  return ink(Ink::bold, found.card.name) + '\n' + laid_out(table);
}

// Returns a summary that tells the card from others of its type: its short fields, or failing those its
// lists.
std::string card_summary(const FoundCard& found) {
  std::vector<std::string> parts;
  std::vector<std::string> lists;
  for (const FieldSchema& schema : schema_of(found.game).fields_of(found.card.type)) {
    const std::string_view value = found.card.text(schema.name);
    const bool prose = schema.kind == Kind::text && schema.need == FieldSchema::Need::optional;
    if (value.empty() || prose || (schema.is_list() && !schema.affects_play)) continue;
    if (schema.is_list()) {
      lists.push_back(fmt::format("{} {}", schema.name, listed(found.card.find(schema.name)->values)));
    } else if (schema.kind != Kind::yes_no) {
      parts.push_back(fmt::format("{} {}", schema.name, value));
    } else if (found.card.flag(schema.name)) {
      parts.emplace_back(schema.name);
    }
  }
  return parts.empty() ? join(lists, "; ") : join(parts, ", ");
}

Json fields_json(const CardRecord& printing, const std::vector<FieldSchema>& fields) {
  Json object = Json::object();
  for (const FieldSchema& schema : fields) {
    const CardField* field = printing.find(schema.name);
    if (field != nullptr)
      object[field->name] =
          value_json(field->values, schema.is_list() && schema.most == 1 ? Kind::text : schema.kind);
  }
  return object;
}

Json json_of(const FoundCard& found) {
  const CardRecord& card = found.card;
  const std::vector<FieldSchema> fields = schema_of(found.game).fields_on(card);
  Json object{{"name", card.name}, {"type", or_null(card.type)}, {"game", games[found.game]}};
  object.update(fields_json(card, fields));
  object["listed_on"] = found.listed_on;
  object["reprints"] =
      array_of(card.reprints, [&](const CardRecord& one) { return fields_json(one, fields); });
  object["restrictions"] = found.restrictions;
  return object;
}

}  // namespace

Facts facts_of(const FoundCard& found) {
  const std::vector<FieldSchema> fields = schema_of(found.game).fields_on(found.card);
  Facts facts;
  for (const CardRecord* printing : found.card.printings()) {
    for (const CardField& field : printing->fields) {
      if (std::ranges::any_of(facts, [&](const auto& fact) { return fact.front() == field.name; })) continue;
      const auto schema = std::ranges::find(fields, field.name, &FieldSchema::name);
      const bool may_differ = schema == fields.end() || !schema->affects_play;
      facts.push_back(
          {field.name, tidy(listed(may_differ ? found.card.in_any_printing(field.name) : field.values))});
    }
  }
  if (!found.listed_on.empty()) facts.push_back({"listed on", listed(found.listed_on)});
  if (!found.restrictions.empty()) facts.push_back({"restricted", join(found.restrictions, "; ")});
  return facts;
}

Json value_json(const std::vector<std::string>& values, Kind kind) {
  if (values.size() != 1 || FieldSchema{.kind = kind}.is_list()) return values;
  if (kind == Kind::yes_no) return parse_bool(values.front()).value_or(false);
  const auto number = kind == Kind::text ? std::nullopt : parse_int(values.front());
  return number ? Json(*number) : Json(values.front());
}

std::string render(const CardLookup& lookup, const AsText&) {
  if (lookup.detail == CardLookup::Detail::page) return join(mapped(lookup.cards, page_of), "\n");
  Table table({{"Name"}, {"Type"}, {"Details"}});
  for (const FoundCard& found : lookup.cards)
    table.add({found.card.name, found.card.type, card_summary(found)});
  return laid_out(table) + counted(std::ssize(lookup.cards), "card") + '\n';
}

void render(const CardLookup& lookup, const AsJson& out) {
  out.add({{"cards", array_of(lookup.cards, json_of)}});
}

Table render(const CardLookup& lookup, AsTable) {
  Table table = Table::with_columns({"game", "name", "type", "details"});
  for (const FoundCard& found : lookup.cards)
    table.add({games[found.game], found.card.name, found.card.type, card_summary(found)});
  return table;
}

}  // namespace steward::views
