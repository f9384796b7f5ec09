#include "formats/event/export_columns.hpp"

#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward::formats {

bool is_export(const Spreadsheet& sheet) {
  return sheet.has("stage");
}

bool is_entry(const Spreadsheet& sheet, const SpreadsheetRow& row) {
  return is_export(sheet) && card_key(sheet.text(row, "kind")) == tournament::entry_kind;
}

bool is_of_a_log(const Spreadsheet& sheet, const SpreadsheetRow& row) {
  const std::string& stage = sheet.text(row, "stage");
  return !stage.empty() && tournament::systems.find(stage) == tournament::System::log;
}

std::optional<Date> day_of_game(const Spreadsheet& sheet, const SpreadsheetRow& row) {
  if (sheet.text(row, "date").empty() || !is_of_a_log(sheet, row)) return std::nullopt;
  return blaming(sheet.place(row, "date"), [&] { return parse_date(sheet.text(row, "date")); });
}

HouseRules rules_in(const Spreadsheet& sheet, RowsOf purpose) {
  HouseRules rules;
  if (purpose != RowsOf::past_event || !is_export(sheet)) return rules;
  const SpreadsheetRow first = sheet.rows().front();
  for (const std::string_view rule : split(sheet.text(first, "rules"), ';')) {
    if (!trim(rule).empty()) blaming(sheet.place(first, "rules"), [&] { rules.set(trim(rule)); });
  }
  return rules;
}

}  // namespace steward::formats
