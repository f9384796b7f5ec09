#include "analysis/revival/swaps.hpp"

#include <algorithm>

#include "analysis/revival/autoplay.hpp"
#include "base/lists.hpp"

namespace steward::analysis {

using namespace revival;

namespace {

using Swaps = std::vector<Swap>;

class SwapSearch {
 public:
  SwapSearch(const Deck& deck, const Assessor& assessor, const Pool& pool, const Workers& workers)
      : deck_(in_order(deck)),
        assessor_(assessor),
        terms_(assessor.terms()),
        pool_(pool),
        workers_(workers),
        today_(assessor.assess(deck).overall) {}

  Swaps run(std::size_t most) const {
    const Swaps removals = ranked(single_removals(), {workers_.threads});
    // A card that does not help even as an extra card is not tried as a replacement for each other card.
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
    return compatible(helpful(ranked(std::move(candidates), workers_)), most);
  }

 private:
  bool is_action(CardId card) const { return action_types.has(terms_[card].type); }

  std::vector<CardId> obtainable() const {
    std::vector<CardId> cards = pool_.of(CardTypes::all());
    std::erase_if(cards, [&](CardId card) {
      return !Assessor::is_measurable(terms_[card]) || !pool_.has_spare(deck_, card);
    });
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

  // Evens out a swap so that the deck keeps its size, by removing the least useful Resources or adding the
  // most useful.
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
    for_each_index(swaps.size(), workers, [&](std::size_t i) {
      swaps[i].own = {.games = today_.games,
                      .haul = assessor_.total(*swapped(deck_, swaps[i])) - today_.haul};
    });
    std::ranges::stable_sort(swaps,
                             [&](const Swap& a, const Swap& b) { return better(a.own.haul, b.own.haul); });
    return swaps;
  }

  Swaps helpful(Swaps swaps) const {
    std::erase_if(swaps, [&](const Swap& swap) { return !better(swap.own.haul, {}); });
    return swaps;
  }

  std::optional<Deck> if_legal(const Deck& deck, const Swap& swap) const {
    auto after = swapped(deck, swap);
    const auto is_there = [&](CardId card) {
      return std::ranges::count(after->cards, card) <= pool_.copies(card);
    };
    return after && std::ranges::all_of(swap.in, is_there) && pool_.is_legal(*after) ? after : std::nullopt;
  }

  Swaps compatible(const Swaps& candidates, std::size_t most) const {
    Swaps chosen;
    Deck together = deck_;
    Haul reached = today_.haul;
    for (const Swap& swap : candidates) {
      if (chosen.size() == most) break;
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

  Deck deck_;
  const Assessor& assessor_;
  const Terms& terms_;
  const Pool& pool_;
  const Workers& workers_;
  Figures today_;
};

// Returns swaps of Locations: the deck's easiest for the opponents is replaced by the hardest that it lacks,
// and so on while that helps.
Swaps location_swaps(const Deck& deck, const Pool& pool, const Opposition& opposition) {
  std::vector<CardId> held = locations_of(pool.terms(), Holding(pool.terms(), deck));
  std::vector<CardId> spare = pool.of({CardType::location});
  std::erase_if(spare, [&](CardId location) { return lists(held, location); });
  std::map<CardId, Figures> figures = opposition.figures_on(joined(held, spare));
  const auto opponent_haul = [&](CardId location) {
    return ranking_of(figures[location].haul, pool.terms().winner_by);
  };
  std::ranges::stable_sort(held, std::greater(), opponent_haul);
  std::ranges::stable_sort(spare, {}, opponent_haul);

  Swaps swaps;
  for (std::size_t i = 0;
       i < std::min(held.size(), spare.size()) && opponent_haul(spare[i]) < opponent_haul(held[i]); ++i) {
    const Figures& before = figures[held[i]];
    swaps.push_back({.out = {held[i]},
                     .in = {spare[i]},
                     .opponents = {.games = before.games * games_per_match,
                                   .haul = figures[spare[i]].haul - before.haul}});
  }
  return swaps;
}

}  // namespace

std::optional<Deck> swapped(Deck deck, const Swap& swap) {
  for (const CardId card : swap.out) {
    if (!remove_one(deck.cards, card)) return std::nullopt;
  }
  append(deck.cards, swap.in);
  return deck;
}

Swaps best_swaps(const Deck& deck, const Assessor& assessor, const Pool& pool, const Opposition& opposition,
                 std::size_t most, const Workers& workers) {
  Swaps swaps =
      joined(SwapSearch(deck, assessor, pool, workers).run(most), location_swaps(deck, pool, opposition));
  std::ranges::stable_sort(swaps, std::greater(), [&](const Swap& swap) {
    const bool is_own = swap.own.games > 0;
    const Figures& figures = is_own ? swap.own : swap.opponents;
    return mapped(ranking_of(figures.haul, pool.terms().winner_by),
                  [&](int sum) { return figures.per_game(is_own ? sum : -sum); });
  });
  swaps.resize(std::min(swaps.size(), most));
  return swaps;
}

}  // namespace steward::analysis
