#include "rules/timeline/variant.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/prose.hpp"

namespace steward::timeline {
namespace {

std::vector<history::Stack> stacks_in_play(const history::Catalog& catalog, const HouseRules& rules) {
  if (rules.is_default(Rule::sets)) return catalog.stacks();
  const std::string_view sets = rules.text(Rule::sets);
  return catalog.stacks_in(catalog.has_set(sets) ? std::vector{sets} : split(sets, ','));
}

int cards_to_fill(int columns) {
  return columns * (columns + 1) / 2;
}

int columns_for(int cards, const HouseRules& rules) {
  if (cards == 0) {
    throw refused("short-supply", "there are no story cards to deal",
                  "add some, or give " + option("stacks", "B3 C2 D3 E5"));
  }
  int most = describe(Rule::columns).most;
  while (cards_to_fill(most) > cards) --most;
  const int columns = rules.number(Rule::columns).value_or(most);
  if (columns <= most) return columns;
  throw refused(
      "short-supply",
      fmt::format("{} columns need {} cards, and the deck has {}", columns, cards_to_fill(columns), cards),
      fmt::format("use at most {}", counted(most, "column")));
}

}  // namespace

Variant::Variant(const history::Catalog& catalog, const HouseRules& rules)
    : stacks(stacks_in_play(catalog, rules)),
      columns(columns_for(static_cast<int>(cards().size()), rules)),
      waste_piles(rules.number(Rule::waste_piles).value()),
      redeals(rules.number(Rule::redeals).value()),
      build(rules.text(Rule::build) == "next" ? Build::next : Build::any_later),
      draw(rules.text(Rule::draw) == "any-time" ? Drawing::any_time : Drawing::when_stuck),
      same_letter(rules.is_on(Rule::same_letter)),
      open_tableau(rules.is_on(Rule::open_tableau)) {}

std::vector<Label> Variant::cards() const {
  std::vector<Label> all;
  for (const history::Stack& stack : stacks) {
    for (int position = 1; position <= stack.size; ++position)
      all.push_back({stack.letter, position, stack.size});
  }
  return all;
}

bool Variant::fits(const Label& card, const Label& host) const {
  if (card.stack == host.stack) return same_letter;
  if (card.stack < host.stack) return false;
  const auto between = [&](const history::Stack& stack) {
    return host.stack < stack.letter && stack.letter < card.stack;
  };
  return build == Build::any_later || std::ranges::none_of(stacks, between);
}

std::vector<Letter> Variant::letters_it_fits_on(const Label& card) const {
  std::vector<Letter> letters;
  for (const history::Stack& stack : stacks) {
    if (fits(card, {stack.letter, 1, stack.size})) letters.push_back(stack.letter);
  }
  return letters;
}

std::vector<std::string> Variant::easier_rules() const {
  std::vector<std::string> rules;
  for (int piles = waste_piles + 1; piles <= describe(Rule::waste_piles).most; ++piles) {
    rules.push_back(fmt::format("waste-piles={}", piles));
  }
  if (!same_letter) rules.emplace_back("same-letter=true");
  for (int fewer = columns - 1; fewer > 0; --fewer) rules.push_back(fmt::format("columns={}", fewer));
  if (draw != Drawing::any_time) rules.emplace_back("draw=any-time");
  if (build != Build::any_later) rules.emplace_back("build=any-later");
  if (const int most = describe(Rule::redeals).most; redeals < most)
    rules.push_back(fmt::format("redeals={}", most));
  return rules;
}

}  // namespace steward::timeline
