#include "formats/catalog/shorthand.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "rules/games.hpp"

namespace steward::formats {
namespace {

bool fits(const CardRecord& card, const TypeSchema& type, const GameSchema& game) {
  const std::vector<FieldSchema> fields = game.fields_of(type);
  const auto is_allowed = [&](const CardField& field) {
    const auto own = std::ranges::find(fields, field.name, &FieldSchema::name);
    const auto size = std::ssize(field.values);
    return own != fields.end() && (!own->is_list() || (size >= own->least && size <= own->most));
  };
  const auto is_given = [&](const FieldSchema& field) {
    return field.need == FieldSchema::Need::optional || field.may_be_left_blank() ||
           card.find(field.name) != nullptr;
  };
  return std::ranges::all_of(card.fields, is_allowed) && std::ranges::all_of(type.fields, is_given);
}

// Returns the numbers in a cell such as "+10, 2X", or nothing if the cell holds other words too.
std::optional<std::vector<int>> printed_numbers(std::string_view cell) {
  std::vector<int> numbers;
  for (const std::string& word : words_in(replace_all(cell, "×", "x"))) {
    if (const auto number = parse_int(word)) {
      numbers.push_back(*number);
    } else if (word != "x" && word != "pts" && word != "points") {
      return std::nullopt;
    }
  }
  return numbers;
}

// Calls `visit` with each name that a card lists in a field whose cards have nothing to enter but their name.
template <class Visit>
void for_each_plain_name(const CardSet& set, const Visit& visit) {
  const GameSchema& game = schema_of(set.game);
  for (const CardRecord& card : set.cards) {
    const TypeSchema* type = game.find(card.type);
    for (const FieldSchema& field : type == nullptr ? std::span<const FieldSchema>() : type->fields) {
      if (field.kind != FieldSchema::Kind::cards || field.words.size() != 1 ||
          !game.find(field.words.front())->fields.empty())
        continue;
      for (const std::string& name : card.list(field.name)) visit(name, field, card);
    }
  }
}

// A row with only a name takes its type from the cards that list it.
void type_listed_rows(CardSet& set) {
  std::map<std::string, std::string_view> types;
  for_each_plain_name(set, [&](const std::string& name, const FieldSchema& field, const CardRecord&) {
    types.emplace(card_key(name), field.words.front());
  });
  for (CardRecord& card : set.cards) {
    const auto type = types.find(card_key(card.name));
    if (!card.type.empty() || type == types.end()) continue;
    card.type = type->second;
    std::erase_if(card.fields, [](const CardField& field) { return field.name == "incomplete"; });
  }
}

bool may_not_be_one_name(std::string_view name) {
  return words_in(name).empty() ||
         std::ranges::any_of(std::array{" and ", " & ", "/", " + "},
                             [&](const char* joint) { return name.find(joint) != std::string_view::npos; });
}

// A name that rows list, with the first row that does.
struct Named {
  std::string name;
  std::string_view type;
  Place place;
  int times = 0;
  bool is_on_owned_card = false;
};

std::vector<Named> names_without_rows(const CardSet& set, const std::map<std::string, int>& copies) {
  std::set<std::string> have_rows;
  std::set<std::string> listed_types;
  for (const CardRecord& card : set.cards) {
    have_rows.insert(card_key(card.name));
    for (const std::string& alias : card.list("aliases")) have_rows.insert(card_key(alias));
    if (copies.at(card_key(card.name)) == 1) listed_types.insert(card.type);
  }
  std::vector<Named> all;
  std::map<std::string, std::size_t> positions;
  for_each_plain_name(set, [&](const std::string& name, const FieldSchema& field, const CardRecord& card) {
    const std::string_view wanted = field.words.front();
    if (listed_types.contains(std::string(wanted)) || have_rows.contains(card_key(name))) return;
    const auto [position, fresh] = positions.emplace(card_key(name), all.size());
    if (fresh) all.push_back({name, wanted, card.place_of(field.name)});
    ++all[position->second].times;
    all[position->second].is_on_owned_card |= copies.at(card_key(card.name)) > 0;
  });
  return all;
}

}  // namespace

std::string_view type_from_fields(const CardRecord& card, const GameSchema& game) {
  // A Partner's 2X and a Power-Up's +5 are all that their cards have.
  const std::string_view value = card.fields.size() == 1 ? card.text("value") : "";
  const bool is_as_printed = value.find_first_not_of("0123456789") != std::string_view::npos;
  const auto has_them = [&](const TypeSchema& type) {
    if (!is_as_printed) return fits(card, type, game);
    return type.fields.empty() && !type.printed.empty() &&
           printed_numbers(value) == std::vector{type.printed.front()};
  };
  return std::ranges::count_if(game.types, has_them) == 1 ? std::ranges::find_if(game.types, has_them)->type
                                                          : "";
}

void read_printed_numbers(CardRecord& card, const TypeSchema& type) {
  const auto has = [&](std::string_view field) {
    return std::ranges::count(type.fields, field, &FieldSchema::name) > 0;
  };
  for (const std::string_view column : {"bonus", "value"}) {
    const auto field = std::ranges::find(card.fields, column, &CardField::name);
    if (type.printed.empty() || field == card.fields.end() || (column == "value" && has(column))) continue;
    auto numbers = printed_numbers(field->values.front());
    if (!numbers || (has(column) && parse_int(field->values.front()))) continue;
    std::erase_if(*numbers, [&](int number) { return std::ranges::count(type.printed, number) > 0; });
    const bool repeats_bonus =
        column == "value" && numbers->size() == 1 && card.number("bonus") == numbers->front();
    if (numbers->empty() || repeats_bonus) {
      card.fields.erase(field);
    } else if (numbers->size() == 1 && has("bonus") && (column == "bonus" || card.find("bonus") == nullptr)) {
      *field = {.name = "bonus", .values = {std::to_string(numbers->front())}, .column = field->column};
    } else {
      throw bad_input("bad-value",
                      fmt::format("{}: {} is {}, but the number on every {} card is {}", card.name, column,
                                  in_quotes(field->values.front()), type.type, type.printed.front()),
                      "leave the cell empty, or check the card's type")
          .at(card.place_of(column));
    }
  }
}

bool is_another_copy(const CardRecord& row, const CardRecord& first) {
  const auto is_the_same = [&](const CardField& field) {
    return field.values.empty() || field.name == "incomplete" ||
           mapped(field.values, card_key) == mapped(first.list(field.name), card_key);
  };
  return (row.type.empty() || row.type == first.type) && std::ranges::all_of(row.fields, is_the_same);
}

void read_metal_in_name(CardRecord& card, bool has_written_type) {
  const std::vector<std::string> words = words_in(card.name);
  if (card.type != "character" || card.find("metal") != nullptr || words.size() < 2) return;
  for (const char* metal : {"silver", "gold"}) {
    if ((card.name.ends_with(')') && words.back() == metal) || (!has_written_type && words.front() == metal))
      return card.fields.push_back({"metal", {metal}});
  }
}

std::optional<Error> add_named_cards(CardSet& set, std::vector<OwnedCard>& owned) {
  constexpr std::size_t most_compared = 500;  // each name is compared with every other
  std::map<std::string, int> copies;
  for (const OwnedCard& card : owned) copies[card_key(card.name)] += card.copies;
  type_listed_rows(set);
  std::optional<Error> doubt;
  std::vector<Named> named = names_without_rows(set, copies);
  std::ranges::stable_sort(named, std::greater(), &Named::times);
  for (const Named& one : named) {
    // A slip gets no card, and so is reported like any other unknown name.
    const auto is_meant = [&](const CardRecord& card) {
      return card.type == one.type && is_slip_for(one.name, card.name);
    };
    if (named.size() <= most_compared && one.times == 1 && std::ranges::any_of(set.cards, is_meant)) continue;
    set.cards.push_back({one.name, std::string(one.type), one.place});
    owned.push_back({one.name, one.is_on_owned_card ? 1 : 0, one.place});
    if (doubt || !may_not_be_one_name(one.name)) continue;
    doubt = question("unclear-name", in_quotes(one.name) + " may not be the name of one card",
                     {go_on("take it as one card")}, "write each card's name, with semicolons between them")
                .at(one.place);
  }
  return doubt;
}

}  // namespace steward::formats
