#include "formats/catalog/table.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <unordered_map>

#include <fmt/format.h>

#include "base/as_typed.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/catalog/yaml.hpp"
#include "formats/comma_list.hpp"
#include "formats/decks/line_grammar.hpp"
#include "formats/tables/card_rows.hpp"
#include "formats/tables/columns.hpp"
#include "formats/yaml.hpp"
#include "rules/games.hpp"

namespace steward::formats {
namespace {

using Kind = FieldSchema::Kind;
using Values = std::vector<std::string>;

constexpr int most_numbered_columns = 9;

// Returns the type that a worksheet is named for, as "Locations" is.
std::optional<PrintedType> type_of_worksheet(const TableFile& file, Game game) {
  return file.worksheets.size() == 1 ? schema_of(game).find_printed(file.worksheets.front()->worksheet)
                                     : std::nullopt;
}

std::vector<Column> name_and_type(const TableFile& file) {
  const bool is_named = std::ranges::any_of(
      games.values(), [&](Game game) { return type_of_worksheet(file, game).has_value(); });
  return {{"name", {"card name", "card", "title"}},
          {"type", {"card type", "category"}, is_named ? Column::Need::optional : Column::Need::required}};
}

enum class Use { to_import, as_it_is };

// What the worksheets of one file add up to.
struct Box : SheetOfCards {
  std::set<std::string> names;
  std::unordered_map<std::string, std::size_t> first_rows;  // by the key of a name, its position in the set
  bool has_counts = false;
};

class CatalogSheet {
 public:
  CatalogSheet(const TableFile& file, Box& box, Use use, Diagnostics& found)
      : file_(file),
        box_(box),
        set_(box.set),
        use_(use),
        game_(schema_of(set_.game)),
        fields_(game_.all_fields()),
        found_(found),
        sheet_(open()) {}

  void read() && {
    found_.add(sheet_.notes(file_));
    box_.has_counts = box_.has_counts || has_counts();
    if (takes_counts() && !box_.doubt) box_.doubt = doubt_about_counts(sheet_);
    for (const SpreadsheetRow& row : sheet_.rows()) {
      if (!sheet_.text(row, "name").starts_with(example_mark))
        collect_fault(found_, row.place, [&] { read_row(row); });
    }
  }

 private:
  // The Great Commission has a field for the number of copies instead.
  bool takes_counts() const { return set_.game != Game::commission; }
  bool has_counts() const { return takes_counts() && sheet_.has("count"); }

  // Finds the header and opens the sheet. Each heading that starts with x- becomes a custom field.
  Spreadsheet open() {
    Layout layout{columns()};
    const auto header = find_header(file_, layout);
    if (!header || !header->is_complete()) return read_spreadsheet(file_, layout);
    for (const std::string& cell : header->headings().cells()) {
      std::string heading = tidy(cell);
      if (heading.starts_with("X-")) heading.front() = 'x';
      if (!is_custom_field(heading)) continue;
      custom_.emplace_back(headings_.emplace_back(std::move(heading)));
      layout.columns.push_back({custom_.back(), {}, Column::Need::optional});
    }
    return spreadsheet_of(*header, layout);
  }

  std::vector<Column> columns() {
    using enum Column::Need;
    static const std::map<std::string_view, std::vector<std::string_view>> other_headings{
        {"value", {"points", "impact", "cost"}},
        {"text", {"card text", "rules text", "description"}},
        {"id", {"card id", "card number", "number", "no", "#"}},
        {"set", {"expansion", "pack"}},
        {"aliases", {"other names"}},
        {"image", {"picture", "image url"}},
        {"copies", {"count", "quantity", "qty"}}};
    std::vector<Column> all =
        joined(name_and_type(file_),
               {{"catalog", {}, optional}, {"partial", {}, optional}, {"invented", {}, optional}});
    if (set_.game == Game::revival) {
      for (const std::string_view column : restriction_column::all) all.push_back({column, {}, optional});
    }
    if (takes_counts()) all.push_back(count_column(Counting::owned));
    for (const FieldSchema& field : fields_) {
      const auto others = other_headings.find(field.name);
      all.push_back({field.name,
                     others == other_headings.end() ? std::vector<std::string_view>() : others->second,
                     optional});
      if (!field.is_list() || !field.name.ends_with('s')) continue;
      // A list may also be headed in the singular ("Resource"), or be spread over numbered columns
      // ("Resource 1", "Resource 2" and so on).
      const std::string_view singular = field.name.substr(0, field.name.size() - 1);
      all.back().other_headings.push_back(singular);
      for (int number = 1; number <= most_numbered_columns; ++number) {
        const std::string& heading = headings_.emplace_back(fmt::format("{} {}", singular, number));
        all.push_back({heading, {}, optional});
        numbered_[field.name].push_back(heading);
      }
    }
    return all;
  }

  bool flag(const SpreadsheetRow& row, std::string_view column) const {
    const std::string& cell = sheet_.text(row, column);
    if (const auto on = cell.empty() ? false : parse_bool(cell)) return *on;
    throw bad_input("bad-value", fmt::format("{} is {}", column, in_quotes(cell)), "use true or false")
        .at(sheet_.place(row, column));
  }

  void read_row(const SpreadsheetRow& row) {
    if (sheet_.text(row, "type").empty() && card_key(sheet_.text(row, "name")) == "total")
      return found_.note("total", row.place, "this row is taken as a total, not as a card");
    if (set_.name.empty() && !sheet_.text(row, "catalog").empty())
      set_.name = checked_name(sheet_.text(row, "catalog"), "the catalog's name");
    set_.partial = flag(row, "partial") || set_.partial;
    set_.invented = flag(row, "invented") || set_.invented;
    const bool only_restricts =
        set_.game == Game::revival && card_key(sheet_.text(row, "type")) == restriction_type;
    if (only_restricts || has_restriction(row)) set_.restrictions.push_back(restriction_in(row));
    if (only_restricts) return;
    CardRecord card = card_in(row);
    int copies = copies_in(row);
    // "Goats x2", with the count in the name's cell.
    const auto at = card.name.rfind(" x");
    const int in_name = at == std::string::npos ? 0 : parse_int(card.name.substr(at + 2)).value_or(0);
    if (use_ == Use::as_it_is && takes_counts() && copies == 1 && in_name > 0 && in_name <= limits::copies) {
      copies = in_name;
      card.name.erase(at);
      box_.has_counts = true;
    }
    add(std::move(card), copies);
  }

  int copies_in(const SpreadsheetRow& row) const {
    const std::string_view cell = has_counts() ? plain_count(sheet_.text(row, "count")) : "";
    const auto copies = cell.empty() ? 1 : is_placeholder(cell) ? 0 : parse_whole_number(cell).value_or(-1);
    if (copies >= 0 && copies <= limits::copies) return copies;
    throw bad_input("bad-count", in_quotes(cell) + " is not a number of copies",
                    fmt::format("write a whole number from 0 to {}", limits::copies))
        .at(sheet_.place(row, "count"));
  }

  void add(CardRecord card, int copies) {
    box_.owned.push_back({card.name, copies, card.place});
    const auto [first, fresh] = box_.first_rows.emplace(card_key(card.name), set_.cards.size());
    const bool lists_a_box = has_counts() || (takes_counts() && use_ == Use::as_it_is);
    if (fresh || !lists_a_box || !is_another_copy(card, set_.cards[first->second])) {
      set_.cards.push_back(std::move(card));
    } else {
      box_.has_counts = true;
    }
  }

  CardRecord card_in(const SpreadsheetRow& row) {
    CardRecord card{checked_name(sheet_.text(row, "name"), "the card's name"), sheet_.text(row, "type"),
                    row.place};
    const auto printed =
        card.type.empty() ? type_of_worksheet(file_, set_.game) : game_.find_printed(card.type);
    if (printed) card.type = printed->type;
    if (!printed && !card.type.empty()) card.place = sheet_.place(row, "type");
    std::vector<FieldSchema> own = game_.fields_of(card.type);
    for (const FieldSchema& field : fields_) {
      const bool holds_text = field.is_list() || field.kind == Kind::text;
      const bool belongs = std::ranges::count(own, field.name, &FieldSchema::name) > 0;
      if (is_placeholder(sheet_.text(row, field.name)) && !(holds_text && belongs)) continue;
      const Place cell = sheet_.place(row, field.name);
      if (auto values = blaming(cell, [&] { return values_of(row, field); }))
        card.fields.push_back(
            {.name = std::string(field.name), .values = std::move(*values), .column = cell.column});
    }
    if (printed && printed->field) add_implied(card, *printed->field);
    if (card.type.empty() && !card.flag("incomplete")) {
      card.type = type_from_fields(card, game_);
      own = game_.fields_of(card.type);
    }
    if (const TypeSchema* type = game_.find(card.type)) read_printed_numbers(card, *type);
    if (set_.game == Game::revival && !sheet_.has("metal")) read_metal_in_name(card, printed.has_value());
    // For a list field that may be left blank, an empty cell means an empty list, unless the card is marked
    // as incomplete.
    for (const FieldSchema& field : own) {
      if (field.may_be_left_blank() && card.find(field.name) == nullptr && !card.flag("incomplete") &&
          has_column(field))
        card.fields.push_back({std::string(field.name), {}});
    }
    for (const std::string_view column : custom_) {
      if (const std::string& cell = sheet_.text(row, column); !cell.empty())
        card.fields.push_back({std::string(column), {cell}});
    }
    if (use_ == Use::as_it_is && lacks_something(card) && card.find("incomplete") == nullptr)
      card.fields.push_back({"incomplete", {"true"}});
    return card;
  }

  bool has_restriction(const SpreadsheetRow& row) const {
    const auto is_filled = [&](std::string_view column) { return !sheet_.text(row, column).empty(); };
    return set_.game == Game::revival && std::ranges::any_of(restriction_column::all, is_filled);
  }

  Restriction restriction_in(const SpreadsheetRow& row) const {
    const auto read_cell = [&](std::string_view column, const auto& parse) {
      const std::string& cell = sheet_.text(row, column);
      return blaming(sheet_.place(row, column),
                     [&] { return cell.empty() ? std::nullopt : std::optional(parse(cell)); });
    };
    const auto date = [](const std::string& cell) { return parse_date(cell); };
    const auto format = [](const std::string& cell) { return revival::format_names.parse(cell, "a format"); };
    const auto copies = sheet_.number(row, restriction_column::copies, 0, limits::copies);
    if (!copies) {
      throw bad_input("missing-field", "this restriction does not say how many copies a deck may hold",
                      fmt::format("fill in {}; 0 bans the card", restriction_column::copies));
    }
    Restriction restriction{.card = checked_name(sheet_.text(row, "name"), "the card's name"),
                            .copies = *copies,
                            .from = read_cell(restriction_column::from, date),
                            .until = read_cell(restriction_column::until, date),
                            .format = read_cell(restriction_column::format, format),
                            .reason = tidy(sheet_.text(row, restriction_column::reason)),
                            .place = row.place};
    restriction.check_dates();
    return restriction;
  }

  bool lacks_something(const CardRecord& card) const {
    const TypeSchema* type = game_.find(card.type);
    return type == nullptr ? card.type.empty() : !type->missing_from(card).empty();
  }

  static void add_implied(CardRecord& card, const CardField& field) {
    if (card.find(field.name) == nullptr) return card.fields.push_back(field);
    if (card_key(card.text(field.name)) == field.values.front()) return;
    throw bad_input("bad-value",
                    fmt::format("{}: its type says {}, but its {} is {}", card.name, field.values.front(),
                                field.name, in_quotes(card.text(field.name))),
                    "correct one of them")
        .at(card.place_of(field.name));
  }

  bool has_column(const FieldSchema& field) {
    const auto present = [&](std::string_view column) { return sheet_.has(column); };
    return present(field.name) || std::ranges::any_of(numbered_[field.name], present);
  }

  std::optional<Values> values_of(const SpreadsheetRow& row, const FieldSchema& field) {
    const std::string& cell = sheet_.text(row, field.name);
    const auto number = field.kind == Kind::text ? std::nullopt : parse_whole_number(cell);
    std::optional<Values> values;
    if (!cell.empty())
      values = field.is_list() ? read_list(cell, field) : Values{number ? std::to_string(*number) : cell};
    for (const std::string_view column : numbered_[field.name]) {
      const std::string& item = sheet_.text(row, column);
      if (item.empty() || (is_placeholder(item) && !box_.names.contains(card_key(item)))) continue;
      if (!values) values.emplace();
      values->push_back(item);
    }
    if (values && (field.kind == Kind::cards || field.name == "aliases")) {
      for (std::string& name : *values)
        name = checked_name(box_.names.contains(card_key(name)) ? name : without_printed_number(name, true),
                            fmt::format("a name in {}", field.name));
    }
    return values;
  }

  Values read_list(const std::string& cell, const FieldSchema& field) const {
    Values values;
    const auto is_card = [&](std::string_view text) {
      return field.kind == Kind::cards && box_.names.contains(card_key(text));
    };
    if (cell.starts_with('[') && cell.ends_with(']')) {
      const Yaml list = parse_yaml({"", cell});
      for (const Yaml& item : list.items()) values.push_back(item.as_text());
    } else if (const auto at = cell.find_first_of(list_separators);
               at != std::string_view::npos && !is_card(cell)) {
      for (const std::string_view piece : split(cell, cell[at])) {
        if (!trim(piece).empty()) values.emplace_back(trim(piece));
      }
    } else if (is_card(cell) || !is_placeholder(cell)) {
      for (const std::string_view piece : split_around_names(cell, ',', is_card)) values.emplace_back(piece);
    }
    return values;
  }

  const TableFile& file_;
  Box& box_;
  CardSet& set_;
  Use use_;
  const GameSchema& game_;
  std::vector<FieldSchema> fields_;
  Diagnostics& found_;

  std::deque<std::string> headings_;
  std::map<std::string_view, std::vector<std::string_view>> numbered_;
  std::vector<std::string_view> custom_;

  Spreadsheet sheet_;
};

// Returns the game whose card types fit the most rows. `likely` wins a tie.
Game game_of(const TableFile& file, Game likely) {
  const Spreadsheet typed = read_spreadsheet(file, {name_and_type(file)});
  std::map<std::string, int> rows_by_type;
  for (const SpreadsheetRow& row : typed.rows())
    ++rows_by_type[typed.has("type") ? typed.text(row, "type") : typed.grid().worksheet];
  return std::ranges::max(games.values(), {}, [&](Game one) {
    int fitting = 0;
    for (const auto& [type, rows] : rows_by_type) fitting += schema_of(one).find_printed(type) ? rows : 0;
    return std::pair(fitting, one == likely);
  });
}

std::set<std::string> names_on(const TableFile& file) {
  const Layout layout{name_and_type(file)};
  const auto header = find_header(file, layout);
  std::set<std::string> names;
  if (!header || !header->is_complete()) return names;
  const Spreadsheet sheet = spreadsheet_of(*header, layout, file.columns);
  for (const SpreadsheetRow& row : sheet.rows()) names.insert(card_key(sheet.text(row, "name")));
  return names;
}

SheetOfCards read_box(const TableFile& file, CardSet set, Use use, Diagnostics& found) {
  Box box{{std::move(set)}};
  bool knows_game = use == Use::to_import;
  const auto names_of_this_game = [&](const TableFile& worksheet) {
    std::set<std::string> names = names_on(worksheet);
    if (names.empty()) return names;
    const Game game = game_of(worksheet, box.set.game);
    if (!std::exchange(knows_game, true)) box.set.game = game;
    return game == box.set.game ? names : std::set<std::string>();
  };
  const std::vector<TableFile> parts = worksheets_of_a_box(file, names_of_this_game, found);
  if (!knows_game) box.set.game = game_of(file, box.set.game);
  for (const TableFile& part : parts) box.names.merge(names_on(part));
  const int errors = found.count(Severity::error);
  for (const TableFile& part : parts) CatalogSheet(part, box, use, found).read();
  if (box.set.cards.empty() && box.set.restrictions.empty() && found.count(Severity::error) == errors)
    found.error("no-cards", file.at(), "no card stands below the header", "add a row for each card");
  if (auto doubt = add_named_cards(box.set, box.owned); doubt && !box.doubt) box.doubt = std::move(doubt);
  if (!box.has_counts) box.owned.clear();
  if (box.set.name.empty())
    box.set.name = use == Use::to_import ? "Imported cards" : "Cards in a spreadsheet";
  box.set.name = checked_name(box.set.name, "the catalog's name");
  return {std::move(box.set), std::move(box.owned), std::move(box.doubt)};
}

}  // namespace

CardSet read_catalog_table(const TableFile& file, CardSet set, Diagnostics& found) {
  SheetOfCards read = read_box(file, std::move(set), Use::to_import, found);
  if (!read.owned.empty())
    found.note("unused-column", file.at(), "a catalog does not keep the counts of its cards");
  return std::move(read.set);
}

SheetOfCards read_sheet_of_cards(const TableFile& file, Game likely, Diagnostics& found) {
  return read_box(file, {.game = likely, .partial = true}, Use::as_it_is, found);
}

}  // namespace steward::formats
