#include "analysis/revival/recipe.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <map>
#include <utility>

#include "base/lists.hpp"
#include "rules/revival/foul.hpp"

namespace steward::analysis {

using namespace revival;
using enum CardType;

namespace {

template <class Merit>
std::vector<CardId> best_first(std::vector<CardId> cards, const Merit& merit) {
  std::map<CardId, int> merits;
  for (const CardId card : cards) merits[card] = merit(card);
  std::ranges::stable_sort(cards, std::greater(), [&](CardId card) { return merits[card]; });
  return cards;
}

std::vector<CardId> first_few(std::vector<CardId> cards, std::size_t most) {
  cards.resize(std::min(most, cards.size()));
  return cards;
}

// Returns the main Actions, and then each Change of Plans with a low-value Action for it to give.
std::vector<CardId> actions_and_changes(const Pool& pool) {
  const Terms& terms = pool.terms();
  const auto with_power_ups = [&](CardId card) { return full_bottom_row(terms, card); };
  std::vector<CardId> usable = best_first(pool.of(action_types), with_power_ups);
  std::erase_if(usable, [&](CardId card) { return !pool.is_usable(card); });
  std::vector<CardId> cards = first_few(usable, main_action_places(terms.format));

  std::vector<CardId> changes;
  for (const CardId card : pool.of({change_of_plans}))
    changes.insert(changes.end(), std::min(pool.copies(card), most_low_value_actions), card);
  std::vector<CardId> lowest = best_first(pool.of({action}), [&](CardId card) { return -terms[card].value; });
  std::erase_if(lowest, [&](CardId card) { return lists(cards, card); });
  lowest = first_few(lowest, std::min<std::size_t>(changes.size(), most_low_value_actions));
  return joined(joined(cards, lowest), first_few(changes, lowest.size()));
}

}  // namespace

int uses_of(CardId card, const Terms& terms, const std::vector<CardId>& locations) {
  int uses = 0;
  for (const CardId handed : locations) {
    if (partner_types.has(terms[card].type)) uses += serves(terms, card, handed) ? 1 : 0;
    for (const CardId listed : terms[handed].resources)
      uses += listed == card || (terms[listed].missing.empty() && stands_for(terms, card, listed)) ? 1 : 0;
  }
  return uses;
}

std::vector<CardId> supplies_for(const Pool& pool, const Preferences& preferences) {
  const Terms& terms = pool.terms();
  std::vector<std::pair<double, CardId>> copies;
  for (const CardId card : pool.of({resource, versatile})) {
    const double worth = 1.0 * uses_of(card, terms, preferences.expected) /
                         (terms[card].value + preferences.indifference_to_cost);
    const int useful_copies = std::min(pool.copies(card), is_discarded(terms, card) ? games_per_match : 1);
    // Each further copy of a card counts half as much as the one before.
    for (int copy = 0; worth > 0 && copy < useful_copies; ++copy)
      copies.emplace_back(-worth / (1 << copy), card);
  }
  std::ranges::sort(copies);
  return mapped(copies, &std::pair<double, CardId>::second);
}

Deck recipe_deck(const Pool& pool, const Deck& kept, const Preferences& preferences) {
  const Terms& terms = pool.terms();
  const auto uses = [&](CardId card) { return uses_of(card, terms, preferences.expected); };
  const auto silver_or_value = [&](CardId card) {
    return terms[card].metal == Metal::silver ? std::numeric_limits<int>::max() : terms[card].value;
  };
  std::vector<CardId> wanted = preferences.locations;
  append(wanted, best_first(pool.of({character}), silver_or_value));
  append(wanted, first_few(best_first(pool.of(partner_types), uses), games_per_match));
  append(wanted, actions_and_changes(pool));
  return in_order(pool.completed(kept, joined(wanted, supplies_for(pool, preferences))));
}

}  // namespace steward::analysis
