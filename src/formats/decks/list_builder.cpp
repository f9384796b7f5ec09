#include "formats/decks/list_builder.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/contacts.hpp"
#include "formats/tables/spreadsheet.hpp"

namespace steward::formats {
namespace {

using Mark = CountedName::Mark;

std::string_view leading_digits(std::string_view text) {
  return text.substr(0, text.find_first_not_of(digits));
}

// Returns the numbers in the text, each followed by a space. This tells "1 2 Baskets" from "12 Baskets",
// which have the same card_key.
std::string numbers_in(std::string_view text) {
  std::string numbers;
  for (auto at = text.find_first_of(digits); at != std::string_view::npos;
       at = text.find_first_of(digits, at)) {
    const std::string_view number = leading_digits(text.substr(at));
    numbers.append(number).push_back(' ');
    at += number.size();
  }
  return numbers;
}

}  // namespace

ListBuilder::ListBuilder(const std::string& file, const revival::Catalog& catalog, Diagnostics& found)
    : catalog_(catalog), found_(found), list_{.file = file} {}

void ListBuilder::move_to(const Place& cell) {
  list_.worksheet = cell.worksheet;
  column_ = cell.column;
}

int ListBuilder::parse_count(std::string_view count, int line) const {
  const auto number = parse_whole_number(count);
  if (number && *number >= 0 && *number <= limits::copies) return *number;
  const char* fix =
      "write a whole number, such as 2; if this is part of the card's name, put `1 ` in front of it";
  if (number ? *number > 0 : !count.empty() && leading_digits(count) == count) {
    throw bad_input(
        "limit", fmt::format("{} is past the limit of {} copies on a line", in_quotes(count), limits::copies),
        fix)
        .at(at(line));
  }
  throw bad_input("bad-count", in_quotes(count) + " is not a number of copies", fix).at(at(line));
}

std::optional<CountedName> ListBuilder::known_reading(std::string_view text) const {
  if (catalog_.empty()) return std::nullopt;
  const auto known = [&](std::string_view name) {
    const auto id = catalog_.find_listed(name);
    if (!id) return false;
    const std::string& proper = catalog_[*id].name;
    if (name == proper || numbers_in(name) == numbers_in(proper)) return true;
    return card_key(name) != card_key(proper);  // an alias, an id, or a name with its set
  };
  if (known(text)) return CountedName{text};
  std::vector<CountedName> readings = count_readings(text);
  for (const CountedName& reading : readings) {
    if (known(reading.name)) return reading;
  }
  readings.push_back({text});
  for (CountedName& reading : readings) {
    const std::string_view whole =
        std::exchange(reading.name, without_quotes(without_printing(reading.name)));
    if (reading.name != whole && known(reading.name)) return reading;
    // In "2 Well (12)" the second number is the card's value.
    reading.name = without_bracketed_remark(whole);
    if (reading.count.empty() || reading.name == whole || !known(reading.name)) continue;
    const int value = catalog_[*catalog_.find_listed(reading.name)].value;
    if (trim(whole.substr(reading.name.size())) == fmt::format("({})", value)) return reading;
  }
  return std::nullopt;
}

CountedName ListBuilder::best_reading(std::string_view text) {
  if (const auto known = known_reading(text)) return *known;
  const std::vector<CountedName> readings = count_readings(without_quotes(text));
  CountedName best{without_quotes(text)};
  if (readings.empty()) return best;
  const CountedName& first = readings.front();
  if (first.mark == Mark::leading || first.mark == Mark::faint) {
    // Similar names decide: `12 Basket` is a typo for the card 12 Baskets, and `Bicycel 2` for two of
    // Bicycle.
    const auto meant = near_miss(text);
    if (meant && numbers_in(catalog_[*meant].name) == numbers_in(text)) return best;
    if (first.mark == Mark::faint && !near_miss(first.name)) return best;
  }
  return {without_quotes(without_printing(first.name)), first.count, first.mark};
}

std::optional<revival::CardId> ListBuilder::near_miss(std::string_view name) {
  if (catalog_.empty() || suggestions_left_ == 0) return std::nullopt;
  --suggestions_left_;
  const auto nearest = catalog_.nearest(name);
  return catalog_.find(nearest ? *nearest : without_bracketed_remark(name.substr(0, name.rfind(" ["))));
}

revival::ListedCard ListBuilder::listed_card(revival::CardKind kind, int copies, int line) const {
  using enum revival::CardKind::Trait;
  return {.copies = copies,
          .lines = {line},
          .said = kind.types,
          .column = column_,
          .said_metal = kind.trait == metal,
          .said_main = kind.trait == main ? copies : 0,
          .said_low_value = kind.trait == low_value ? copies : 0};
}

void ListBuilder::add_card(const CountedName& reading, revival::CardKind kind, int line) {
  revival::ListedCard card = listed_card(qualified(kind.empty() ? sections_.back().kind : kind, reading.name),
                                         reading.count.empty() ? 1 : parse_count(reading.count, line), line);
  if (aside_) {
    aside_->cards += card.copies;
    return;
  }
  if (card.copies == 0) {
    if (!reading.name.empty()) lines_without_copies_.push_back(line);
    return;
  }
  if (!reading.name.empty()) {
    card.id = catalog_.find_listed(reading.name);
    card.name = card.id ? catalog_[*card.id].name
                        : blaming(at(line), [&] { return checked_name(reading.name, "a card's name"); });
    if (!card.id) card.near_miss = near_miss(card.name);
  }
  mentions_.push_back({std::move(card), reading.mark, sections_.size() - 1});
}

void ListBuilder::add_heading(revival::CardKind kind, std::optional<Stated> stated, BareCount bare) {
  // If a sideboard starts with a type heading, all later type headings belong to it. Otherwise the next type
  // heading ends the sideboard.
  if (aside_ && !kind.empty() && aside_->cards == 0) aside_->has_headings = true;
  if (aside_ && (kind.empty() || aside_->has_headings)) return;
  end_sideboard();
  sections_.push_back({kind, stated, bare, mentions_.size()});
}

void ListBuilder::start_sideboard(int line) {
  end_sideboard();
  add_heading({});
  aside_ = Sideboard{at(line)};
}

void ListBuilder::end_sideboard() {
  if (!aside_) return;
  if (!all_aside_) all_aside_ = Sideboard{aside_->place};
  all_aside_->cards += aside_->cards;
  aside_.reset();
}

void ListBuilder::add_remark(std::string_view text, int line) {
  const std::string shown = without_contacts(std::string(text));
  found_.note("remark", at(line),
              (trim(shown).empty() ? "this line" : in_quotes(shown)) + " is taken as a remark, not as a card",
              "if it is a card, write `1 ` in front of it");
}

bool ListBuilder::add_setting(std::string_view key, std::string_view value, int line) {
  const std::string word = card_key(key);
  if (is_one_of(word, "format", "deckformat")) {
    set_format(value, line);
  } else if (names_total(key) && (word != "deck" || names_total("total " + std::string(value)))) {
    if (value.starts_with('(') || value.starts_with('[') || value.starts_with('x')) value.remove_prefix(1);
    if (leading_digits(value).empty()) return value.empty();
    total_ = Stated{parse_count(leading_digits(value), line), line};
  } else if (is_one_of(word, "name", "player", "playername", "owner", "author")) {
    if (!value.empty()) list_.names.push_back(tidy(value));
  } else if (is_one_of(word, "deck", "deckname", "title")) {
    list_.title = tidy(value);
  } else if (is_one_of(word, "date", "event", "division", "age", "team", "church", "group", "game", "note",
                       "notes", "comment", "description", "phone", "email", "table", "version", "from", "to",
                       "subject", "sent")) {
    found_.note("remark", at(line),
                fmt::format("the {} line is taken as a remark, not as a card", tidy(key)));
  } else {
    return false;
  }
  return true;
}

void ListBuilder::set_format(std::string_view value, int line) {
  if (value.empty()) return;
  blaming(at(line), [&] {
    const auto format = revival::format_names.parse(
        without_decoration(value.substr(0, value.find_first_of(" ,;("))), "the format");
    if (list_.format.value_or(format) != format)
      throw bad_input("bad-value", "the list names both formats", "keep one `Format:` line");
    list_.format = format;
  });
}

}  // namespace steward::formats
