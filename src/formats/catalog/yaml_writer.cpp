#include "formats/yaml_writer.hpp"

#include "base/prose.hpp"
#include "formats/catalog/yaml.hpp"
#include "rules/games.hpp"

namespace steward::formats {
namespace {

using Kind = FieldSchema::Kind;

void write_value(YAML::Emitter& out, const std::string& value, Kind kind) {
  if (const auto number = parse_int(value); number && (kind == Kind::number || kind == Kind::word)) {
    out << *number;
  } else if (const auto flag = kind == Kind::yes_no ? parse_bool(value) : std::nullopt) {
    out << *flag;
  } else {
    out << YamlText{value};
  }
}

void write_field(YAML::Emitter& out, const CardField& field, const FieldSchema& schema) {
  if (field.values.size() == 1 && (!schema.is_list() || schema.most == 1))
    return write_value(out, field.values.front(), schema.kind);
  out << YAML::Flow << YAML::BeginSeq;
  for (const std::string& value : field.values) write_value(out, value, schema.kind);
  out << YAML::EndSeq;
}

// Writes a card's fields in the schema's order. Dotted fields with the same prefix, such as trivia.green, are
// written in one nested map.
void write_card(YAML::Emitter& out, const CardRecord& card, const std::vector<FieldSchema>& fields,
                YAML::EMITTER_MANIP style) {
  out << style << YAML::BeginMap << "name" << YamlText{card.name};
  if (!card.type.empty()) out << "type" << card.type;
  std::string_view open_map;
  for (const FieldSchema& schema : fields) {
    const CardField* field = card.find(schema.name);
    if (field == nullptr) continue;
    const auto path = is_custom_field(schema.name) ? std::vector{schema.name} : split(schema.name, '.');
    const std::string_view map = path.size() > 1 ? path.front() : "";
    if (map != open_map && !open_map.empty()) out << YAML::EndMap;
    if (map != open_map && !map.empty()) out << std::string(map) << YAML::Flow << YAML::BeginMap;
    open_map = map;
    write_field(out << std::string(path.back()), *field, schema);
  }
  if (!open_map.empty()) out << YAML::EndMap;
  out << YAML::EndMap;
}

void write_restriction(YAML::Emitter& out, const Restriction& restriction) {
  out << YAML::Flow << YAML::BeginMap << "card" << YamlText{restriction.card} << "copies"
      << restriction.copies;
  if (restriction.from) out << "from" << to_string(*restriction.from);
  if (restriction.until) out << "until" << to_string(*restriction.until);
  if (restriction.format) out << "format" << std::string(revival::format_names[*restriction.format]);
  if (!restriction.reason.empty()) out << "reason" << YamlText{restriction.reason};
  out << YAML::EndMap;
}

}  // namespace

std::string write_catalog_yaml(const CardSet& set) {
  constexpr std::size_t longest_card_on_one_line = 95;
  YAML::Emitter out;
  out << YAML::BeginMap << "game" << std::string(games[set.game]) << "name" << YamlText{set.name};
  if (set.partial) out << "partial" << true;
  if (set.invented) out << "invented" << true;
  out << "cards" << (set.cards.empty() ? YAML::Flow : YAML::Block) << YAML::BeginSeq;
  for (const CardRecord& card : set.cards) {
    const std::vector<FieldSchema> fields = schema_of(set.game).fields_on(card);
    for (const CardRecord* printing : card.printings()) {
      YAML::Emitter line;
      write_card(line, *printing, fields, YAML::Flow);
      write_card(out, *printing, fields, line.size() <= longest_card_on_one_line ? YAML::Flow : YAML::Block);
    }
  }
  out << YAML::EndSeq;
  if (!set.restrictions.empty()) {
    out << "restrictions" << YAML::BeginSeq;
    for (const Restriction& restriction : set.restrictions) write_restriction(out, restriction);
    out << YAML::EndSeq;
  }
  return (out << YAML::EndMap).c_str() + std::string("\n");
}

}  // namespace steward::formats
