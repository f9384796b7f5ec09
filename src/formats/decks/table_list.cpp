// Reads a deck list from a spreadsheet with a header and a row for each card. A spreadsheet without a header
// is read line by line instead, as typed text.
#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/decks/list_builder.hpp"
#include "formats/tables/columns.hpp"

namespace steward::formats {
namespace {

// Returns what a row lacks to be a header. A header needs at least two known headings, because rows such as
// "Name, Sam" and "Format, basic" are settings.
std::vector<std::string> lacks(const HasColumn& has) {
  const bool enough = has("card name") ? has("count") || has("type") || has("id") || has("notes")
                                       : has("count") && (has("type") || has("id"));
  return std::vector<std::string>(enough ? 0 : 1, "a second heading");
}

Layout layout_for(Counting counting) {
  using enum Column::Need;
  Column count = count_column(counting);
  append(count.other_headings, {"number", "num", "no", "n", "#"});
  return {{{"card name", {"card", "name", "cards", "title", "card title", "item"}, optional},
           count,
           {"type", {"card type", "category", "kind", "section"}, optional},
           {"format", {}, optional},
           {"id", {"card id"}, optional},
           {"notes",
            {"note", "comment", "comments", "remarks", "description", "text", "set", "rarity", "value",
             "cost", "points", "price", "owner"},
            unread}},
          lacks};
}

const Layout& layout(Counting counting) {
  static const std::array layouts{layout_for(Counting::deck), layout_for(Counting::owned)};
  return layouts[static_cast<std::size_t>(counting)];
}

// Reads the row as a setting or a heading. Returns false if it is neither, and so may be a card.
bool read_label(std::string_view text, const revival::CardKind& kind, std::string_view count, int line,
                ListBuilder& list) {
  const std::string_view label = without_decoration(text);
  if (kind.empty() && list.add_setting(label.empty() ? "total" : label, count, line)) return true;
  const revival::CardKind heading = kind_named(label);
  if (heading.empty()) return false;
  if (count.empty())
    list.add_heading(heading);
  else
    list.add_heading(heading, ListBuilder::Stated{list.parse_count(count, line), line});
  return true;
}

void read_row(const Spreadsheet& sheet, const SpreadsheetRow& row, ListBuilder& list) {
  const int line = row.place.line;
  list.move_to(row.place);
  const std::string& type = sheet.text(row, "type");
  const std::string& id = sheet.text(row, "id");
  const bool goes_by_id =
      sheet.text(row, "card name").empty() && (type.empty() || list.catalog().find_listed(id));
  const std::string& name = goes_by_id ? id : sheet.text(row, "card name");
  if (name.starts_with(example_mark)) return;
  const std::string_view count = sheet.text(row, "count");
  list.add_setting("format", sheet.text(row, "format"), line);
  if (count.empty() && sheet.has("count") && list.catalog().find_listed(name)) list.note_empty_count(line);
  if (count.empty() && type.empty()) {
    read_typed_line(name, line, list);
    return;
  }
  if (without_decoration(name + type).empty() && !parse_whole_number(count))
    return;  // a Markdown divider row

  if (names_sideboard(type) || (names_sideboard(name) && !list.catalog().find(name))) {
    list.start_sideboard(line);
    if (names_sideboard(name)) return;
    list.add_card({name, count, CountedName::Mark::clear}, {}, line);
    return list.end_sideboard();
  }
  const revival::CardKind kind = kind_named(type);
  if (name.empty() && kind.empty() && card_key(type) != "total" && row.whole != sheet.rows().back().whole) {
    if (count == "0") return;
    return list.found().error("missing-name", row.place, "this row has no card's name",
                              "fill it in, or remove the row");
  }
  if (!list.catalog().find_listed(name) && read_label(name.empty() ? type : name, kind, count, line, list))
    return;
  if (!type.empty() && kind.empty()) {
    list.found().warning("unknown-type", row.place, in_quotes(type) + " is not a type of card",
                         suggest_word(type, revival::card_type_titles.words));
  }
  list.add_card(
      {list.catalog().find(name) ? name : without_quotes(name), plain_count(count), CountedName::Mark::clear},
      kind, line);
}

// Reads a row above the header. A `Format:` line or a known card is used, and any other row is a title.
void read_above_header(const Grid& grid, const Grid::Row& row, ListBuilder& list) {
  const std::string line = row.typed();
  if (!card_key(line).starts_with("format") && !list.known_reading(line))
    return note_title(grid, row, list.found());
  list.move_to(grid.at(row));
  read_typed_line(line, row.line(), list);
}

}  // namespace

std::optional<HeadedGrid> find_table_header(const TableFile& file, Counting counting) {
  const auto header = find_header(file, layout(counting));
  return header && header->is_complete() ? header : std::nullopt;
}

void read_table_list(const HeadedGrid& grid, Counting counting, ListBuilder& list) {
  const Spreadsheet sheet = spreadsheet_of(grid, layout(counting));
  if (const auto doubt = counting == Counting::owned ? doubt_about_counts(sheet) : std::nullopt)
    throw Error(*doubt);
  for (const Grid::Row& row : sheet.titles()) read_above_header(sheet.grid(), row, list);
  list.found().add(sheet.unread_columns());
  for (const SpreadsheetRow& row : sheet.rows()) read_row(sheet, row, list);
}

}  // namespace steward::formats
