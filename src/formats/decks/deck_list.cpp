#include "formats/decks/deck_list.hpp"

#include <utility>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/decks/list_builder.hpp"

namespace steward::formats {
namespace {

struct Form {
  enum class Kind { table, columns, typed };

  Kind kind;
  HeadedGrid source;  // a typed list has no header
};

Form form_of(const TableFile& file, Counting counting) {
  if (const auto header = find_table_header(file, counting)) return {Form::Kind::table, *header};
  if (const auto header = find_column_header(file)) return {Form::Kind::columns, *header};
  return {Form::Kind::typed, {file.as_list()}};
}

revival::DeckList read_list(const TableFile& file, Counting counting, const revival::Catalog& catalog,
                            Diagnostics& found) {
  ListBuilder list(file.name, catalog, found);
  if (file.worksheets.empty() && read_yaml_list(file, list)) return std::move(list).finish(counting);
  const auto [kind, source] = form_of(file, counting);
  found.add(file.notes_on(*source.grid));
  switch (kind) {
    case Form::Kind::table: read_table_list(source, counting, list); break;
    case Form::Kind::columns: read_column_list(source, list); break;
    case Form::Kind::typed: read_typed_list(*source.grid, list); break;
  }
  return std::move(list).finish(counting);
}

}  // namespace

revival::DeckList read_deck_list(const TableFile& file, const revival::Catalog& catalog, Diagnostics& found) {
  return read_list(file, Counting::deck, catalog, found);
}

std::vector<revival::DeckList> read_collection(const TableFile& file, const revival::Catalog& catalog,
                                               Diagnostics& found) {
  const auto names_on = [&](const TableFile& worksheet) {
    std::set<std::string> names;
    Diagnostics unused;
    for (const revival::ListedCard& card : read_list(worksheet, Counting::owned, catalog, unused).cards) {
      if (card.id) names.insert(card.name);
    }
    return names;
  };
  return mapped(worksheets_of_a_box(file, names_on, found),
                [&](const TableFile& part) { return read_list(part, Counting::owned, catalog, found); });
}

std::string deck_text(const TableFile& file) {
  if (file.worksheets.empty()) return file.text;
  const auto [kind, source] = form_of(file, Counting::deck);
  const auto quoted = [](const std::string& cell) {
    return cell.find('"') == std::string::npos ? tidy(cell)
                                               : '"' + replace_all(tidy(cell), "\"", "\"\"") + '"';
  };
  std::string text;
  int line = 1;
  for (const Grid::Row& row : source.grid->rows) {
    // Empty rows become a blank line, because a gap after the first line can mark that line as a title.
    if (row.line() > std::exchange(line, row.line() + 1)) text += '\n';
    text += (kind == Form::Kind::typed ? row.typed() : join(mapped(row.cells(), quoted), "\t")) + '\n';
  }
  return text;
}

}  // namespace steward::formats
