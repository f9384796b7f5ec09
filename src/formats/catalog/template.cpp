#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "formats/catalog/table.hpp"
#include "formats/workbook/workbook.hpp"
#include "rules/games.hpp"

namespace steward::formats {
namespace {

using Kind = FieldSchema::Kind;

std::vector<std::string> texts_of(Words words) {
  return {words.begin(), words.end()};
}

std::string what_to_write(const FieldSchema& field) {
  if (!field.about.empty()) return std::string(field.about);
  switch (field.kind) {
    case Kind::number: return "The number on the card";
    case Kind::yes_no: return "Yes or no";
    case Kind::word: return capitalised(or_list(texts_of(field.words)));
    case Kind::texts: return "A list, with semicolons between its items";
    case Kind::cards:
      return fmt::format("The names of the {} cards that it lists, with semicolons between them",
                         or_list(texts_of(field.words)));
    case Kind::text: break;
  }
  return "As on the card";
}

std::string who_has(const FieldSchema& field, const GameSchema& game) {
  std::vector<std::string> types;
  for (const TypeSchema& type : game.types) {
    const auto own = std::ranges::find(type.fields, field.name, &FieldSchema::name);
    if (own == type.fields.end()) continue;
    const bool needed = own->need == FieldSchema::Need::required && !own->may_be_left_blank();
    types.push_back(fmt::format("{}{}", type.type, needed ? "" : " (if it has any)"));
  }
  return types.empty() ? "any card, if you wish" : join(types, ", ");
}

}  // namespace

std::string catalog_template(Game game) {
  const GameSchema& schema = schema_of(game);
  std::vector<FieldSchema> fields = schema.all_fields();
  // Two fields get no column: `incomplete` is inferred when a row lacks a field, and the count column
  // replaces The Great Commission's `copies`.
  std::erase_if(
      fields, [](const FieldSchema& field) { return field.name == "incomplete" || field.name == "copies"; });

  std::vector<std::string> headings{"name", "type", "count"};
  std::vector<std::vector<std::string>> choices{
      {}, mapped(schema.types, [](const TypeSchema& type) { return std::string(type.type); }), {}};
  Table guide = Table::with_columns({"Column", "Which cards have it", "What to write"});
  guide.add({"name", "every card", "The name on the card. Each different card has one row"});
  guide.add({"type", "every card", "Choose it from the cell's list"});
  guide.add({"count", "every card",
             game == Game::revival ? "How many you own. Write 0 for a card that you only know of, such as a "
                                     "friend's Location. An empty cell counts as 1"
                                   : "How many are in the box. An empty cell counts as 1"});
  for (const FieldSchema& field : fields) {
    headings.emplace_back(field.name);
    choices.push_back(field.kind == Kind::word ? texts_of(field.words) : std::vector<std::string>());
    guide.add({field.name, who_has(field, schema), what_to_write(field)});
  }
  guide.add({"x-...", "any card, if you wish", "A column of your own is kept if its heading starts with x-"});
  return write_xlsx(
      {{"Cards", Table::with_columns(headings), choices}, {std::string(guide_worksheet), guide}});
}

}  // namespace steward::formats
