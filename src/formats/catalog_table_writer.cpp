#include <algorithm>
#include <set>

#include "base/as_typed.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "formats/catalog_table.hpp"
#include "formats/yaml.hpp"
#include "rules/games.hpp"

namespace steward::formats {
namespace {

using Kind = FieldSchema::Kind;
using Values = std::vector<std::string>;

// "A; B", or a YAML list in brackets where that would not read back.
std::string list_cell(const Values& values) {
  const auto awkward = [&](const std::string& value) {
    return value.empty() || value.find_first_of(list_separators) != std::string::npos ||
           value.starts_with('[') ||
           (values.size() == 1 && (value.find(',') != std::string::npos || says_nothing(value)));
  };
  if (!values.empty() && std::ranges::none_of(values, awkward)) return join(values, "; ");
  return yaml_list(values);
}

Table::Cell cell_of(const CardField* field, const FieldSchema& schema) {
  if (field == nullptr) return {};
  if (schema.is_list() || field->values.size() != 1) return list_cell(field->values);
  Table::Cell cell = field->values.front();
  if (schema.kind != Kind::text && schema.kind != Kind::yes_no && parse_int(cell.text))
    cell.kind = Table::Cell::Kind::number;
  return cell;
}

// Scripts rely on the columns, so one that release 0.1.0 did not have appears only where it is used.
std::vector<FieldSchema> columns_for(const CardSet& set) {
  std::set<std::string_view> used;
  for (const CardRecord& card : set.cards) {
    for (const CardRecord* printing : card.printings()) {
      for (const CardField& field : printing->fields) used.insert(field.name);
    }
  }
  std::vector<FieldSchema> fields = schema_of(set.game).all_fields();
  std::erase_if(fields, [&](const FieldSchema& field) {
    return (field.name == "rarity" || field.name == "image") && !used.contains(field.name);
  });
  for (const std::string_view name : used) {
    if (is_custom_field(name)) fields.push_back({name});
  }
  return fields;
}

}  // namespace

Table catalog_table(const CardSet& set) {
  const std::vector<FieldSchema> fields = columns_for(set);
  Values names{"name", "type"};
  for (const FieldSchema& field : fields) names.emplace_back(field.name);
  Table table = Table::with_columns(joined(names, {"catalog", "partial", "invented"}));
  for (const CardRecord& card : set.cards) {
    for (const CardRecord* printing : card.printings()) {
      Table::Row row{printing->name, printing->type};
      for (const FieldSchema& schema : fields) row.push_back(cell_of(printing->find(schema.name), schema));
      table.add(joined(row, {set.name, set.partial ? "true" : "", set.invented ? "true" : ""}));
    }
  }
  return table;
}

}  // namespace steward::formats
