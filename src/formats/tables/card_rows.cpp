#include "formats/tables/card_rows.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/suggestion.hpp"

namespace steward::formats {
namespace {

bool has_word(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(words_in(text), [&](const std::string& word) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return word.starts_with(start); });
  });
}

bool is_wished_for(std::string_view text) {
  return has_word(text, {"wish", "want", "need", "missing", "trade", "buy"});
}

bool speaks_of_copies(std::string_view heading) {
  return !is_wished_for(heading) &&
         !has_word(heading, {"restriction", "country", "owner", "value", "price"}) &&
         has_word(heading, {"quantit", "qty", "count", "copies", "own", "have", "many", "stock"});
}

}  // namespace

Column count_column(Counting counting) {
  using Headings = std::vector<std::string_view>;
  const Headings usual{"quantity", "qty", "copies", "amount", "how many", "number of copies"};
  const Headings in_deck{"copies in deck", "in deck"};
  const Headings owned{"owned", "quantity owned", "qty owned", "copies owned", "have", "in collection"};
  return {"count", counting == Counting::deck ? joined(joined(usual, in_deck), owned) : joined(owned, usual),
          Column::Need::optional, speaks_of_copies};
}

std::string_view plain_count(std::string_view cell) {
  if (cell == "x" || cell == "X" || cell == "✓" || cell == "✔") return "1";
  if (const auto has = parse_bool(cell)) return *has ? "1" : "0";
  if (cell.starts_with('x') || cell.starts_with('X')) cell.remove_prefix(1);
  if (cell.ends_with('x') || cell.ends_with('X')) cell.remove_suffix(1);
  return trim(cell);
}

std::optional<Error> doubt_about_counts(const Spreadsheet& sheet) {
  const Grid::Row& headings = sheet.headings();
  for (std::size_t column = 0; column < headings.width() && !sheet.has("count"); ++column) {
    const auto is_number = [&](const SpreadsheetRow& row) {
      return parse_whole_number((*row.whole)[column]).has_value();
    };
    const std::string heading = tidy(headings[column]);
    if (!sheet.is_unread(column) || is_wished_for(heading) || heading_key(heading).ends_with("id") ||
        has_word(heading,
                 {"note", "comment", "remark", "set", "rarity", "value", "cost", "point", "price", "year"}) ||
        2 * std::ranges::count_if(sheet.rows(), is_number) <= std::ssize(sheet.rows()))
      continue;
    return bad_input("unclear-column",
                     fmt::format("the column {} may say how many you own", in_quotes(heading)),
                     "if it does, head it Count; if not, head it Notes")
        .at(sheet.grid().at(headings.line(), column));
  }
  return std::nullopt;
}

std::vector<TableFile> worksheets_of_a_box(const TableFile& file, const NamesOn& names_on,
                                           Diagnostics& notes) {
  if (file.worksheets.size() < 2) return {file};
  std::vector<TableFile> parts;
  std::vector<std::string> read;
  std::vector<std::string> unread;
  std::set<std::string> seen;
  for (const auto& worksheet : file.worksheets) {
    TableFile part = file;
    part.worksheets = {worksheet};
    std::set<std::string> names =
        is_wished_for(worksheet->worksheet) ? std::set<std::string>() : names_on(part);
    const auto repeated =
        std::ranges::count_if(names, [&](const std::string& name) { return seen.contains(name); });
    const bool is_new = 2 * repeated < std::ssize(names);
    (is_new ? read : unread).push_back(in_quotes(worksheet->worksheet));
    if (!is_new) continue;
    seen.merge(names);
    parts.push_back(std::move(part));
  }
  if (parts.empty()) return {file};
  if (!unread.empty()) {
    notes.note("worksheet", file.at(),
               fmt::format("the {} {} {} read, and not {}", read.size() == 1 ? "worksheet" : "worksheets",
                           and_list(read), read.size() == 1 ? "was" : "were", or_list(unread)),
               "to read another, add " + option("worksheet", blank("NAME")));
  }
  return parts;
}

}  // namespace steward::formats
