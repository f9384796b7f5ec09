#include "analysis/revival/swaps.hpp"

#include <algorithm>

#include "base/lists.hpp"

namespace steward::analysis {

using namespace revival;

namespace {

using Swaps = std::vector<Swap>;

class SwapSearch {
 public:
  SwapSearch(const Deck& deck, const Assessor& assessor, const SwapLimits& limits, const Workers& workers)
      : deck_(deck), assessor_(assessor), terms_(assessor.terms()), limits_(limits), workers_(workers) {}

  Swaps run() const {
    const Swaps removals = ranked(single_removals(), {workers_.threads});
    // A card that adds nothing to the whole deck is not tried in place of each other card.
    const Swaps additions = helpful(ranked(single_additions(), {workers_.threads}));
    Swaps candidates;
    for (const Swap& addition : additions) {
      for (const Swap& removal : removals) {
        if (!is_action(removal.out.front())) candidates.push_back({removal.out, addition.in});
      }
    }
    for (const Swap& removal : removals) {
      if (!is_action(removal.out.front())) continue;
      for (const CardId action : obtainable()) {
        if (is_action(action))
          candidates.push_back(balanced(change_of_action(removal.out.front(), action), removals, additions));
      }
    }
    return compatible(helpful(ranked(std::move(candidates), workers_)));
  }

 private:
  bool is_action(CardId card) const { return action_types.has(terms_[card].type); }

  bool can_have(const Deck& deck, CardId card, int more) const {
    if (!terms_.catalog->has_entry(card) || !terms_[card].missing.empty()) return false;
    return !limits_.collection ||
           std::ranges::count(deck.cards, card) + more <= std::ranges::count(*limits_.collection, card);
  }

  std::vector<CardId> obtainable() const {
    std::vector<CardId> cards;
    for (std::uint32_t i = 0; i < terms_.catalog->size(); ++i) {
      const Card& card = terms_[CardId{i}];
      if (Assessor::is_measurable(card) && allowed_in(deck_.format, card) && can_have(deck_, CardId{i}, 1))
        cards.push_back(CardId{i});
    }
    return cards;
  }

  Swaps single_additions() const {
    Swaps additions;
    for (const CardId card : obtainable()) {
      if (!is_action(card)) additions.push_back({.in = {card}});
    }
    return additions;
  }

  Swaps single_removals() const {
    Swaps removals;
    for (const CardId card : assessor_.measurable(deck_)) {
      if (std::ranges::find(removals, std::vector{card}, &Swap::out) == removals.end())
        removals.push_back({{card}});
    }
    return removals;
  }

  Swap change_of_action(CardId old_action, CardId new_action) const {
    Swap swap{{old_action}, {new_action}};
    const Deck after = *swapped(deck_, swap);
    for (const CardId power_up : terms_[old_action].power_ups) {
      const auto wants_it = [&](CardId card) { return lists(terms_[card].power_ups, power_up); };
      if (lists(after.cards, power_up) && std::ranges::none_of(after.cards, wants_it))
        swap.out.push_back(power_up);
    }
    for (const CardId power_up : terms_[new_action].power_ups) {
      if (!lists(after.cards, power_up)) swap.in.push_back(power_up);
    }
    return swap;
  }

  // Keeps the deck's size with the Resources that are missed least, or that add most.
  Swap balanced(Swap swap, const Swaps& removals, const Swaps& additions) const {
    const auto is_resource = [&](CardId card) { return terms_[card].type == CardType::resource; };
    for (const Swap& removal : removals) {
      if (swap.out.size() < swap.in.size() && is_resource(removal.out.front()))
        swap.out.push_back(removal.out.front());
    }
    for (const Swap& addition : additions) {
      if (swap.in.size() < swap.out.size() && is_resource(addition.in.front()))
        swap.in.push_back(addition.in.front());
    }
    // With nothing better to add, the old Power-Ups stay.
    swap.out.resize(std::min(swap.out.size(), swap.in.size()));
    return swap;
  }

  Swaps ranked(Swaps swaps, const Workers& workers) const {
    for_each_index(swaps.size(), workers,
                   [&](std::size_t i) { swaps[i].total = assessor_.total(*swapped(deck_, swaps[i])); });
    std::ranges::stable_sort(swaps, [&](const Swap& a, const Swap& b) { return better(a.total, b.total); });
    return swaps;
  }

  Swaps helpful(Swaps swaps) const {
    const Haul today = assessor_.total(deck_);
    std::erase_if(swaps, [&](const Swap& swap) { return !better(swap.total, today); });
    return swaps;
  }

  std::optional<Deck> if_legal(const Deck& deck, const Swap& swap) const {
    auto after = swapped(deck, swap);
    const bool legal = after &&
                       std::ranges::all_of(swap.in, [&](CardId card) { return can_have(*after, card, 0); }) &&
                       !judge_deck(*after, *terms_.catalog, limits_.rules).has_errors();
    return legal ? after : std::nullopt;
  }

  Swaps compatible(const Swaps& candidates) const {
    Swaps chosen;
    Deck together = deck_;
    Haul reached = assessor_.total(deck_);
    for (const Swap& swap : candidates) {
      if (chosen.size() == limits_.most) break;
      const auto next = if_legal(together, swap);
      if (!next || !if_legal(deck_, swap)) continue;
      const Haul total = assessor_.total(*next);
      if (!better(total, reached)) continue;
      chosen.push_back(swap);
      together = *next;
      reached = total;
    }
    return chosen;
  }

  bool better(const Haul& one, const Haul& other) const { return beats(one, other, terms_.winner_by); }

  const Deck& deck_;
  const Assessor& assessor_;
  const Terms& terms_;
  const SwapLimits& limits_;
  const Workers& workers_;
};

}  // namespace

std::optional<Deck> swapped(Deck deck, const Swap& swap) {
  for (const CardId card : swap.out) {
    const auto copy = std::ranges::find(deck.cards, card);
    if (copy == deck.cards.end()) return std::nullopt;
    deck.cards.erase(copy);
  }
  append(deck.cards, swap.in);
  return deck;
}

Swaps best_swaps(const Deck& deck, const Assessor& assessor, const SwapLimits& limits,
                 const Workers& workers) {
  return limits.most == 0 ? Swaps() : SwapSearch(deck, assessor, limits, workers).run();
}

}  // namespace steward::analysis
