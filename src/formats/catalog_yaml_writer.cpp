#include <algorithm>

#include <fmt/core.h>

#include "base/prose.hpp"
#include "formats/catalog_yaml.hpp"
#include "formats/yaml.hpp"
#include "rules/games.hpp"

namespace steward::formats {
namespace {

using Kind = FieldSchema::Kind;

std::string value_text(const CardField& field, const FieldSchema& schema) {
  std::vector<std::string> values;
  for (const std::string& value : field.values) {
    const auto number =
        schema.kind == Kind::number || schema.kind == Kind::word ? parse_int(value) : std::nullopt;
    const auto flag = schema.kind == Kind::yes_no ? parse_bool(value) : std::nullopt;
    values.push_back(number ? std::to_string(*number) : flag ? fmt::format("{}", *flag) : yaml_scalar(value));
  }
  const bool one = values.size() == 1 && (!schema.is_list() || schema.most == 1);
  return one ? values.front() : '[' + join(values, ", ") + ']';
}

// "key: value" for each field, in the schema's order. Fields such as trivia.green share one map.
std::vector<std::string> entries_of(const CardRecord& card, const GameSchema& game) {
  std::vector<std::string> entries{"name: " + yaml_scalar(card.name)};
  if (!card.type.empty()) entries.push_back("type: " + card.type);
  std::string_view open_map;
  for (const FieldSchema& schema : game.fields_of(card.type)) {
    const CardField* field = card.find(schema.name);
    if (field == nullptr) continue;
    const std::vector<std::string_view> path = split(schema.name, '.');
    const std::string entry = fmt::format("{}: {}", path.back(), value_text(*field, schema));
    if (path.size() == 1) {
      entries.push_back(entry);
    } else if (path.front() == open_map) {
      entries.back().insert(entries.back().size() - 1, ", " + entry);
    } else {
      entries.push_back(fmt::format("{}: {{{}}}", path.front(), entry));
    }
    open_map = path.front();
  }
  return entries;
}

}  // namespace

std::string write_catalog_yaml(const CardSet& set) {
  constexpr std::size_t longest_line = 100;
  std::string text = fmt::format("game: {}\nname: {}\n{}{}cards:{}\n", games[set.game], yaml_scalar(set.name),
                                 set.partial ? "partial: true\n" : "", set.invented ? "invented: true\n" : "",
                                 set.cards.empty() ? " []" : "");
  for (const CardRecord& card : set.cards) {
    const std::vector<std::string> entries = entries_of(card, schema_of(set.game));
    const std::string line = "  - {" + join(entries, ", ") + "}\n";
    text += line.size() <= longest_line ? line : "  - " + join(entries, "\n    ") + '\n';
  }
  return text;
}

}  // namespace steward::formats
