#include <algorithm>
#include <map>
#include <set>

#include "base/as_typed.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "formats/catalog/table.hpp"
#include "formats/yaml.hpp"
#include "rules/games.hpp"

namespace steward::formats {
namespace {

using Kind = FieldSchema::Kind;
using Values = std::vector<std::string>;

// Formats a list as "A; B", or as a YAML list in brackets if that form would not read back correctly.
std::string list_cell(const Values& values) {
  const auto awkward = [&](const std::string& value) {
    return value.empty() || value.find_first_of(list_separators) != std::string::npos ||
           value.starts_with('[') ||
           (values.size() == 1 && (value.find(',') != std::string::npos || is_placeholder(value)));
  };
  if (!values.empty() && std::ranges::none_of(values, awkward)) return join(values, "; ");
  return yaml_list(values);
}

Table::Cell cell_of(const CardField& field, const FieldSchema& schema) {
  if (schema.is_list() || field.values.size() != 1) return list_cell(field.values);
  Table::Cell cell = field.values.front();
  if (schema.kind != Kind::text && schema.kind != Kind::yes_no && parse_int(cell.text))
    cell.kind = Table::Cell::Kind::number;
  return cell;
}

Values columns_for(const CardSet& set) {
  const Values last_fields{"rarity", "image"};
  Values columns{"name", "type"};
  for (const FieldSchema& field : schema_of(set.game).all_fields()) {
    if (std::ranges::count(last_fields, field.name) == 0) columns.emplace_back(field.name);
  }
  append(columns, joined(Values{"catalog", "partial", "invented"}, last_fields));
  if (set.game == Game::revival)
    columns.insert(columns.end(), restriction_column::all.begin(), restriction_column::all.end());

  std::set<std::string> custom;
  for (const CardRecord& card : set.cards) {
    for (const CardRecord* printing : card.printings()) {
      for (const CardField& field : printing->fields) {
        if (is_custom_field(field.name)) custom.insert(field.name);
      }
    }
  }
  columns.insert(columns.end(), custom.begin(), custom.end());
  return columns;
}

// The cells of one row, keyed by column name.
using NamedCells = std::map<std::string_view, Table::Cell>;

NamedCells cells_of(const CardRecord& card, const std::vector<FieldSchema>& fields) {
  NamedCells cells{{"name", card.name}, {"type", card.type}};
  for (const CardField& field : card.fields) {
    const auto schema = std::ranges::find(fields, field.name, &FieldSchema::name);
    cells[field.name] = cell_of(field, schema == fields.end() ? FieldSchema() : *schema);
  }
  return cells;
}

NamedCells cells_of(const Restriction& restriction) {
  NamedCells cells{{"name", restriction.card},
                   {"type", restriction_type},
                   {restriction_column::reason, restriction.reason}};
  cells[restriction_column::copies] = restriction.copies;
  if (restriction.from) cells[restriction_column::from] = to_string(*restriction.from);
  if (restriction.until) cells[restriction_column::until] = to_string(*restriction.until);
  if (restriction.format) cells[restriction_column::format] = revival::format_names[*restriction.format];
  return cells;
}

}  // namespace

Table catalog_table(const CardSet& set) {
  const Values columns = columns_for(set);
  Table table = Table::with_columns(columns);
  const auto add_row = [&](NamedCells cells) {
    cells["catalog"] = set.name;
    cells["partial"] = set.partial ? "true" : "";
    cells["invented"] = set.invented ? "true" : "";
    table.add(mapped(columns, [&](const std::string& column) { return cells[column]; }));
  };
  const std::vector<FieldSchema> fields = schema_of(set.game).all_fields();
  for (const CardRecord& card : set.cards) {
    for (const CardRecord* printing : card.printings()) add_row(cells_of(*printing, fields));
  }
  if (set.game != Game::revival) return table;
  for (const Restriction& restriction : set.restrictions) add_row(cells_of(restriction));
  return table;
}

}  // namespace steward::formats
