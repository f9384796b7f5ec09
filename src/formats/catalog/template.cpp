#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "formats/catalog/table.hpp"
#include "formats/tables/card_rows.hpp"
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
    case Kind::number: return "The number as the card prints it";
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

// Returns the types to choose from, with "gold character" and the like in place of a column for the metal.
std::vector<std::string> type_choices(const GameSchema& game) {
  std::vector<std::string> choices;
  for (const TypeSchema& type : game.types) {
    choices.emplace_back(type.type);
    const auto metal = std::ranges::find(type.fields, "metal", &FieldSchema::name);
    if (metal == type.fields.end()) continue;
    for (const std::string_view word : metal->words) choices.push_back(fmt::format("{} {}", word, type.type));
  }
  return choices;
}

// Adds rows of invented cards, which show the shortest way to enter each kind.
void add_examples(Table& table, const std::vector<std::string>& headings) {
  const std::vector<std::map<std::string, std::string>> examples{
      {{"name", "Blue Bay"},
       {"partners", "Boat Crew; Nurses"},
       {"resources", "Boots; Goats; Maps; Rice; Soap; Tents"}},
      {{"name", "Boots"}, {"count", "2"}, {"value", "4"}, {"resource_type", "travel"}},
      {{"name", "Baker"}, {"value", "3"}, {"partners", "Nurses"}},
      {{"name", "Car Wash"}, {"value", "5"}, {"power_ups", "Bucket; Sponge"}},
      {{"name", "Doctor May"}, {"type", "champion"}, {"value", "+10"}, {"locations", "Blue Bay"}}};
  for (auto cells : examples) {
    cells["name"] = fmt::format("{} {}", example_mark, cells["name"]);
    table.add(mapped(headings, [&](const std::string& heading) { return Table::Cell(cells[heading]); }));
  }
}

}  // namespace

std::string catalog_template(Game game) {
  const GameSchema& schema = schema_of(game);
  const bool is_revival = game == Game::revival;
  std::vector<FieldSchema> fields = schema.all_fields();
  std::vector<std::string> optional;
  for (const FieldSchema& field : fields) {
    if (!field.affects_play && field.name != "incomplete") optional.emplace_back(field.name);
  }
  // The count column stands for The Great Commission's `copies`, the type for `metal`, and `value` for
  // `bonus`.
  std::erase_if(fields, [&](const FieldSchema& field) {
    return field.name == "incomplete" || field.name == "copies" ||
           (is_revival && (!field.affects_play || field.name == "metal" || field.name == "bonus"));
  });
  std::vector<std::string> headings{"name", "type", "count"};
  std::vector<std::vector<std::string>> choices{{}, type_choices(schema), {}};
  Table guide = Table::with_columns({"Column", "Which cards have it", "What to write"});
  guide.add({"name", "every card",
             is_revival
                 ? "The name on the card. Partners and Power-Ups need no rows: you are taken to own one of "
                   "each that your cards name. If you own only some, give those rows"
                 : "The name on the card. Each different card has one row"});
  guide.add({"type", "every card",
             is_revival ? "Choose it from the cell's list, or leave it empty where the other cells show it"
                        : "Choose it from the cell's list"});
  guide.add({"count", "every card",
             is_revival ? "How many you own. Write 0 for a card that you only know of, such as a "
                          "friend's Location. An empty cell counts as 1"
                        : "How many are in the box. An empty cell counts as 1"});
  for (const FieldSchema& field : fields) {
    headings.emplace_back(field.name);
    choices.push_back(field.kind == Kind::word ? texts_of(field.words) : std::vector<std::string>());
    guide.add({field.name, who_has(field, schema), what_to_write(field)});
  }
  Table cards = Table::with_columns(headings);
  if (is_revival) {
    guide.add({join(optional, ", "), "any card, if you wish", "Add a column with one of these headings"});
    add_examples(cards, headings);
  }
  guide.add({"x-...", "any card, if you wish", "A column of your own is kept if its heading starts with x-"});
  return write_xlsx({{"Cards", cards, choices}, {std::string(guide_worksheet), guide}});
}

}  // namespace steward::formats
