// Reads one line of a deck list, as people type it on a phone. A line is a card, a heading or neither, and
// "neither" is never counted. The catalog is asked first, so any card that it knows is a card.
#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"
#include "formats/comma_list.hpp"
#include "formats/decks/list_builder.hpp"
#include "formats/tables/csv.hpp"
#include "formats/tables/spreadsheet.hpp"
#include "rules/revival/deck_rules.hpp"

namespace steward::formats {
namespace {

using Mark = CountedName::Mark;
using BareCount = ListBuilder::BareCount;
using revival::CardKind;

constexpr int most_comments = 8;

char list_separator(std::string_view text) {
  return text.find(';') == std::string_view::npos ? ',' : ';';
}

// Splits the end of a list such as "A, B and C" or "A, B, and C" at its "and".
std::optional<std::pair<std::string_view, std::string_view>> around_and(std::string_view text) {
  if (without_quotes(text) != text) return std::nullopt;
  for (const std::string_view word : {" and ", " & "}) {
    if (text.starts_with(word.substr(1))) return std::pair("", text.substr(word.size() - 1));
    if (const auto at = text.rfind(word); at != std::string_view::npos)
      return std::pair(text.substr(0, at), text.substr(at + word.size()));
  }
  return std::nullopt;
}

class LineReader {
 public:
  LineReader(ListBuilder& list, int number) : list_(list), number_(number) {}

  LineKind read(std::string_view line) {
    std::string_view text = trim(line);
    for (int cut = 0; cut < most_comments; ++cut) {
      if (known_card(text)) return LineKind::card;
      if (without_comment(text) == text) break;
      text = without_comment(text);
    }
    if (sideboard(text)) return LineKind::heading;
    if (is_comment(text)) return comment(text);
    // Text that was saved from a spreadsheet can end in the separators of empty cells.
    text = trim(text.substr(0, text.find_last_not_of(",;|\t ") + 1));
    if (without_decoration(text).empty()) return LineKind::neither;
    if (known_card(text)) return LineKind::card;
    if (heading(text, BareCount::stands) || labelled(text) || other_heading(text)) return LineKind::heading;
    if (cells(text)) return LineKind::card;
    const std::string_view item = without_item_mark(without_quotes(text));
    if (reads_as_remark(item) && !list_.has_similar_card(item)) {
      list_.add_remark(text, number_);
      return LineKind::neither;
    }
    card(item, {});
    return split_off_type(item) || list_.known_reading(item) ? LineKind::card : LineKind::bare_name;
  }

 private:
  std::string_view unprinted(std::string_view text, CardKind kind) const {
    if (list_.catalog().find(text)) return text;
    const std::string_view name = without_printed_number(text, true);
    if (name == text) return text;
    const auto known = list_.known_reading(without_item_mark(name));
    const revival::CardTypes types =
        known ? revival::CardTypes{list_.catalog()[*list_.catalog().find_listed(known->name)].type}
              : (kind.empty() ? list_.heading_kind() : kind).types;
    return without_printed_number(text, types.overlaps(revival::partner_types));
  }

  bool known_card(std::string_view text) {
    text = unprinted(text, {});
    auto reading = list_.known_reading(text);
    std::string_view tried = text;
    const std::string_view item = without_item_mark(text);
    for (const std::string_view less : {without_bullet(text), item, without_trailing_marks(item)}) {
      if (!reading && std::exchange(tried, less) != less) reading = list_.known_reading(less);
    }
    if (reading) list_.add_card(*reading, {}, number_);
    return reading.has_value();
  }

  // Handles a line that starts a sideboard ("Sideboard:", "// Sideboard", "Not in deck: 2 Rice"), and returns
  // true for it. A line such as "Main deck" ends the sideboard, and returns false.
  bool sideboard(std::string_view text) {
    const std::string_view label = without_decoration(text.substr(0, text.find_first_of(",;\t")));
    if (is_one_of(card_key(without_bracketed_remark(label)), "deck", "main", "maindeck"))
      list_.end_sideboard();
    const std::string_view before_colon = text.substr(0, text.find(':'));
    const bool follows_deck =
        list_.has_cards() && before_colon != text && names_other_cards(before_colon) && !is_digit(text, 0);
    if (!names_sideboard(label) && !follows_deck) return false;
    const std::string_view cards = without_decoration(text.substr(std::min(text.find(':'), text.size())));
    const bool is_count = names_total(fmt::format("total {}", cards));
    // Some programs begin their lists with the size of each part.
    if (is_count && !cards.empty() && !list_.has_cards()) {
      list_.add_remark(text, number_);
      return true;
    }
    list_.start_sideboard(number_);
    if (is_count) return true;
    for (const std::string_view item : split_items(trim(text.substr(text.find(':') + 1)), true))
      card(item, {});
    list_.end_sideboard();
    return true;
  }

  // A comment that names a type is a heading. Any other Markdown heading ("##") ends the current section.
  LineKind comment(std::string_view text) {
    if (heading(text, BareCount::is_remark)) return LineKind::heading;
    if (!text.starts_with("##")) return LineKind::neither;
    list_.add_heading({});
    return LineKind::heading;
  }

  std::optional<ListBuilder::Stated> stated(std::string_view count) const {
    if (count.empty()) return std::nullopt;
    return ListBuilder::Stated{list_.parse_count(count, number_), number_};
  }

  bool heading(std::string_view text, BareCount bare) {
    const auto [kind, count, mark] = read_heading(without_decoration(text));
    if (!kind.empty()) list_.add_heading(kind, stated(count), bare);
    return !kind.empty();
  }

  // Tries to read the line as a row of a table without a header: a name with a count, a type or both, in any
  // order. Returns whether it succeeded.
  bool cells(std::string_view text) {
    if (text.find_first_of("\t;|,\"") == std::string_view::npos) return false;
    return std::ranges::any_of(splits_of(text, 1), [&](const Split& split) {
      return !split.grid.rows.empty() && row(split.grid.rows.front().cells(), text.starts_with('"'));
    });
  }

  bool row(std::vector<std::string> cells, bool quoted) {
    std::erase_if(cells, [](const std::string& cell) { return trim(cell).empty(); });
    if (cells.size() == 1 && quoted && !cells.front().starts_with('"')) {
      read(cells.front());
      return true;
    }
    if (cells.size() < 2 || cells.size() > 3) return false;
    if (cells.size() == 2 && list_.add_setting(without_decoration(cells[0]), cells[1], number_)) return true;
    CountedName reading;
    CardKind kind;
    for (const std::string& cell : cells) {
      const bool known = list_.catalog().find(cell).has_value() && reading.name.empty();
      if (!known && reading.count.empty() && parse_whole_number(cell)) {
        reading.count = cell;
        reading.mark = Mark::clear;
      } else if (!known && kind.empty() && !kind_named(cell).empty()) {
        kind = kind_named(cell);
      } else if (reading.name.empty() && (known || kind_named(cell).empty())) {
        reading.name = cell;
      } else {
        return false;
      }
    }
    if (reading.name.empty()) {
      list_.add_heading(kind, stated(reading.count));
    } else if (reading.count.empty()) {
      card(reading.name, kind);
    } else {
      if (!list_.catalog().find(reading.name)) reading.name = without_item_mark(reading.name);
      list_.add_card(reading, kind, number_);
    }
    return true;
  }

  // Tries to read a line that starts with a label: "Format: basic", "Action: Car Wash", "2 Resource: Bibles"
  // or "Locations (3): A, B, C". Returns whether it succeeded.
  bool labelled(std::string_view text) {
    for (const std::string_view divider : {":", "=", " - ", " – "}) {
      const auto at = text.find(divider);
      if (at == std::string_view::npos) continue;
      const std::string_view label = without_decoration(text.substr(0, at));
      std::string_view value = trim(text.substr(at + divider.size()));
      if (text.starts_with("**") && value.starts_with("**")) value = trim(value.substr(2));
      if (list_.add_setting(label, value, number_)) return true;
      Heading said = read_heading(label);
      if (said.kind.empty()) continue;
      if (said.mark == Mark::faint) said.count = {};  // the 2 in "Location 2: Dry Valley" is not a count
      cards_of_type(value, label, said);
      return true;
    }
    return false;
  }

  void cards_of_type(std::string_view text, std::string_view label, const Heading& said) {
    const std::string key = card_key(label.substr(0, label.find_first_of("([")));
    const bool plural = key.ends_with('s') || said.kind.types.has(revival::CardType::versatile);
    const std::vector<std::string_view> items = split_items(text, plural);
    const CountedName only = list_.best_reading(items.front());
    if (items.size() == 1 && !said.count.empty() && only.mark != Mark::clear && only.mark != Mark::bracket) {
      list_.add_heading({});
      return list_.add_card({without_quotes(items.front()), said.count, Mark::clear}, said.kind, number_);
    }
    list_.add_heading(said.kind, stated(said.count));
    if (!says_none(text)) {
      for (const std::string_view item : items) card(item, {});
    }
    if (!plural || !said.count.empty()) list_.add_heading({});
  }

  // Splits a list of cards at its commas or semicolons, except inside quotes or a name that the catalog
  // knows. After a label in the singular, two unknown pieces are one name, such as "Pens, Paper".
  std::vector<std::string_view> split_items(std::string_view text, bool plural) {
    const auto known = [&](std::string_view item) { return list_.known_reading(item).has_value(); };
    if (known(text)) return {text};
    std::vector<std::string_view> items = split_around_names(text, list_separator(text), known);
    const auto unknown = std::ssize(items) - std::ranges::count_if(items, known);
    const auto has_count = [](std::string_view item) { return !count_readings(item).empty(); };
    if (items.empty()) return {text};
    if (const auto last = around_and(items.back());
        last && !known(items.back()) && (plural || items.size() > 1)) {
      items.pop_back();
      for (const std::string_view item : {last->first, last->second}) {
        if (!item.empty()) items.push_back(item);
      }
      if (!std::ranges::all_of(items, known)) list_.record_uncertain_split(number_, items.size());
      return items;
    }
    if (!plural && unknown == 2 && items.size() == 2 && !has_count(items.back())) {
      list_.record_uncertain_split(number_, 1);
      return {text};
    }
    if (unknown > 1) list_.record_uncertain_split(number_, items.size());
    return items;
  }

  // Tries to read a total ("30 cards"), a format's name, or a heading that names no type. Returns whether it
  // succeeded.
  bool other_heading(std::string_view text) {
    const std::string_view bare = without_decoration(text);
    if (const auto number = bare.find_first_of(digits); number != std::string_view::npos && names_total(bare))
      return list_.add_setting("total", bare.substr(number), number_);
    if (text.starts_with('=') && parse_int(bare)) return list_.add_setting("total", bare, number_);
    if (revival::format_names.find(bare)) return list_.add_setting("format", bare, number_);
    const bool header = is_one_of(card_key(bare), "name", "cards", "deck", "main", "maindeck") ||
                        is_one_of(card_key(bare.substr(0, bare.find_first_of(",;\t|"))), "card", "cardname");
    if (!header && !text.ends_with(':')) return false;
    list_.add_heading({});
    list_.found().note("heading", list_.at(number_),
                       in_quotes(text) + " is taken as a heading that names no type of card");
    return true;
  }

  void card(std::string_view text, CardKind kind) {
    std::string without_type;
    if (auto typed = split_off_type(text); typed && !list_.known_reading(text)) {
      kind = typed->kind;
      text = without_type = std::move(typed->rest);
    }
    text = unprinted(text, kind);
    if (text.find_first_not_of(digits) == std::string_view::npos && !list_.catalog().find_listed(text)) {
      return list_.found().warning("missing-name", list_.at(number_), "this line has a number, but no card",
                                   "write the card's name after it, or remove the line");
    }
    if (several_known_cards(text)) return;
    CountedName reading = list_.best_reading(text);
    std::string name;
    // In "Well x2 (borrowed)" the count is 2. The remark stays in the name, as it may mean a different card.
    if (const std::string_view less = without_bracketed_remark(text);
        reading.count.empty() && less != text && !list_.known_reading(text)) {
      reading = list_.best_reading(less);
      reading.name = name.append(reading.name).append(text.substr(less.size()));
    }
    list_.add_card(reading, kind, number_);
  }

  bool several_known_cards(std::string_view text) {
    if (text.find_first_of(",;") == std::string_view::npos) return false;
    const auto known = [&](std::string_view item) { return list_.known_reading(item).has_value(); };
    const std::vector<std::string_view> items = split_around_names(text, list_separator(text), known);
    if (items.size() < 2 || !std::ranges::all_of(items, known)) return false;
    for (const std::string_view item : items) known_card(item);
    return true;
  }

  ListBuilder& list_;
  int number_;
};

}  // namespace

LineKind read_typed_line(std::string_view line, int number, ListBuilder& list) {
  return LineReader(list, number).read(unicode::is_ascii(line) ? line : plain_text(line));
}

}  // namespace steward::formats
