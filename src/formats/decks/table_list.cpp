// A list from a spreadsheet, with a header. One without is read line by line, as typed text.
#include <algorithm>

#include <fmt/core.h>

#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/decks/list_builder.hpp"
#include "formats/spreadsheet.hpp"

namespace steward::formats {
namespace {

const std::vector<Column>& columns() {
  using enum Column::Need;
  static const std::vector<Column> all{
      {"card name", {"card", "name", "cards", "title", "card title", "item"}, optional},
      {"count",
       {"quantity", "qty", "copies", "amount", "how many", "number of copies", "copies in deck", "in deck",
        "number", "num", "no", "n", "#"},
       optional},
      {"type", {"card type", "category", "kind", "section"}, optional},
      {"format", {}, optional}};
  return all;
}

// Most lists are typed text, and this spares them the search for a header.
bool may_have_header(std::string_view text) {
  for (auto at = text.find_first_of(",;\t|"); at != std::string_view::npos;
       at = text.find_first_of(",;\t|", at)) {
    const std::size_t start = text.rfind('\n', at) + 1;
    at = text.find('\n', at);
    const std::string line = card_key(text.substr(start, at - start));
    for (const char* word : {"name", "card", "title", "item", "type"}) {
      if (line.find(word) != std::string::npos) return true;
    }
  }
  return false;
}

// "Name, Sam" and "Format, basic" are settings: a header has at least two headings that are known.
std::optional<Spreadsheet> find_table(const TextFile& file) {
  const auto requiring = [](std::initializer_list<std::string_view> names) {
    std::vector<Column> wanted = columns();
    for (const std::string_view name : names)
      std::ranges::find(wanted, name, &Column::name)->need = Column::Need::required;
    return wanted;
  };
  for (const auto& [one, other] :
       {std::pair{"card name", "count"}, {"card name", "type"}, {"count", "type"}}) {
    if (auto sheet = find_spreadsheet(file, requiring({one, other}))) return sheet;
  }
  // These show a header to be one, and are then passed over with a note.
  std::vector<Column> with_aside = requiring({"card name"});
  with_aside.push_back({"notes",
                        {"note", "comment", "comments", "remarks", "description", "text", "set", "id",
                         "rarity", "value", "cost", "points", "price", "owner"}});
  return find_spreadsheet(file, with_aside) ? find_spreadsheet(file, requiring({"card name"})) : std::nullopt;
}

void read_row(const Spreadsheet& sheet, const SpreadsheetRow& row, ListBuilder& list) {
  const int line = row.place.line;
  const std::string& name = sheet.text(row, "card name");
  const std::string& type = sheet.text(row, "type");
  std::string_view count = sheet.text(row, "count");
  list.add_setting("format", sheet.text(row, "format"), line);
  if (count.empty() && type.empty()) return read_typed_line(name, line, list);
  if (without_ornament(name + type).empty() && !parse_whole_number(count)) return;  // a Markdown table's rule

  const revival::CardTypes types = types_named(type);
  if (name.empty() && types.empty() && card_key(type) != "total" && &row != &sheet.rows.back()) {
    if (count == "0") return;
    return list.found().error("missing-name", row.place, "this row has no card's name",
                              "fill it in, or remove the row");
  }
  if (!list.catalog().find(name)) {
    const std::string_view label = without_ornament(name.empty() ? type : name);
    if (types.empty() && list.add_setting(label.empty() ? "total" : label, count, line)) return;
    if (const revival::CardTypes heading = types_named(label); !heading.empty()) {
      if (count.empty()) return list.add_heading(heading);
      return list.add_heading(heading, ListBuilder::Stated{list.parse_count(count, line), line});
    }
  }
  if (!type.empty() && types.empty()) {
    list.found().warning("unknown-type", row.place, in_quotes(type) + " is not a type of card",
                         suggest_word(type, revival::card_type_titles.words));
  }
  if (count.size() > 1 && (count.starts_with('x') || count.starts_with('X'))) count.remove_prefix(1);
  if (count.size() > 1 && (count.ends_with('x') || count.ends_with('X'))) count.remove_suffix(1);
  list.add_card(
      {list.catalog().find(name) ? name : without_quotes(name), trim(count), CountedName::Mark::clear}, types,
      line);
}

// A `Format:` line above the header counts, and so do cards there. Any other line is a title.
void read_notes(const Spreadsheet& sheet, ListBuilder& list) {
  const std::vector<std::string_view> lines = split(list.file().text, '\n');
  for (const Diagnostic& note : sheet.notes) {
    const std::string_view line = note.code == "title" ? lines[note.place.line - 1] : "";
    if (card_key(replace_all(line, "\"", "")).starts_with("format") || list.known_reading(line)) {
      read_typed_line(line, note.place.line, list);
    } else {
      list.found().add(note);
    }
  }
}

}  // namespace

bool read_table_list(ListBuilder& list) {
  const auto sheet = may_have_header(list.file().text) ? find_table(list.file()) : std::nullopt;
  if (!sheet) return false;
  read_notes(*sheet, list);
  for (const SpreadsheetRow& row : sheet->rows) read_row(*sheet, row, list);
  return true;
}

}  // namespace steward::formats
