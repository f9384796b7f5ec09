#include "analysis/revival/odds_search.hpp"

#include <algorithm>
#include <numeric>

#include "base/lists.hpp"
#include "rules/revival/foul.hpp"

namespace steward::analysis {

using namespace revival;
using enum CardType;

namespace {

// Returns how many times a Partner, Resource or Versatile card could be used on these Locations.
double uses_of(CardId card, const Terms& terms, const std::vector<CardId>& locations) {
  double uses = 0;
  for (const CardId handed : locations) {
    if (partner_types.has(terms[card].type)) uses += serves(terms, card, handed) ? 1 : 0;
    for (const CardId listed : terms[handed].resources)
      uses += listed == card || (terms[listed].missing.empty() && stands_for(terms, card, listed)) ? 1 : 0;
  }
  return uses;
}

template <class Merit>
std::vector<CardId> best_first(std::vector<CardId> cards, const Merit& merit) {
  std::map<CardId, double> merits;
  for (const CardId card : cards) merits[card] = merit(card);
  std::ranges::stable_sort(cards, std::greater(), [&](CardId card) { return merits[card]; });
  return cards;
}

// Returns the Resource and Versatile cards that are useful on these Locations, best first, with one entry for
// each copy. Each further copy of a card counts half as much as the one before.
std::vector<CardId> supplies_for(const Pool& pool, const std::vector<CardId>& locations) {
  std::vector<std::pair<double, CardId>> copies;
  for (const CardId card : pool.of({resource, versatile})) {
    const double worth = uses_of(card, pool.terms(), locations);
    for (int copy = 0; worth > 0 && copy < std::min(pool.copies(card), games_per_match); ++copy)
      copies.emplace_back(-worth / (1 << copy), card);
  }
  std::ranges::sort(copies);
  return mapped(copies, &std::pair<double, CardId>::second);
}

// Makes decks that differ a little from a given one.
class DeckMutator {
 public:
  DeckMutator(const Pool& pool, const Deck& kept, const Opposition& opposition, Seed seed)
      : pool_(pool),
        terms_(pool.terms()),
        kept_(kept),
        supplies_(supplies_for(pool, opposition.locations())),
        random_(seed) {
    const std::vector<CardId> handed = opposition.locations();
    for (const CardId card : pool.of(CardTypes::all())) {
      const CardType type = terms_[card].type;
      const bool needs_a_location = (partner_types | CardTypes{resource, versatile}).has(type);
      if (type != power_up && type != field_event && (!needs_a_location || uses_of(card, terms_, handed) > 0))
        ideas_.push_back(card);
    }
  }

  std::vector<Deck> variations(const Deck& deck, std::size_t count) {
    constexpr std::size_t tries_for_each = 5;
    constexpr std::size_t one_in = 4;  // one variation in this many gets a second change
    std::vector<Deck> found;
    for (std::size_t i = 0; i < tries_for_each * count && found.size() < count; ++i) {
      Deck changed = deck;
      if (!bring_in(changed) || (random_.below(one_in) == 0 && !bring_in(changed))) continue;
      if (pool_.is_legal(changed)) found.push_back(in_order(std::move(changed)));
    }
    return found;
  }

 private:
  bool bring_in(Deck& deck) {
    const CardId card = random_.pick(ideas_);
    if (!pool_.has_spare(deck, card)) return false;
    for (const Quota& quota : quotas(terms_.format)) {
      if (!quota.types.has(terms_[card].type)) continue;
      const auto is_kin = [&](CardId other) { return quota.types.has(terms_[other].type); };
      const auto held = std::ranges::count_if(deck.cards, is_kin);
      if (held >= quota.most || (held > 0 && random_.below(2) == 0)) take_out(deck, is_kin);
    }
    deck.cards.push_back(card);
    // The Power-Ups are taken out, and those that the Actions need are then added back.
    while (take_out(deck, [&](CardId other) { return terms_[other].type == power_up; })) {
    }
    append(deck.cards, pool_.needs_of(deck));
    while (std::ssize(deck.cards) > pool_.deck_size()) {
      const auto is_spare = [&](CardId other) {
        return other != card && can_spare(deck, other, *terms_.catalog, pool_.rules());
      };
      if (!take_out(deck, is_spare)) return false;
    }
    if (std::ssize(deck.cards) < pool_.deck_size()) deck = pool_.completed(std::move(deck), supplies_);
    return std::ranges::all_of(deck.cards, [&](CardId one) { return pool_.copies(one) > 0; });
  }

  // Removes a random card that satisfies `fits` and is not among the kept cards. Returns false if there is
  // none.
  template <class Fits>
  bool take_out(Deck& deck, const Fits& fits) {
    std::vector<CardId> loose = deck.cards;
    for (const CardId card : kept_.cards) remove_one(loose, card);
    random_.shuffle(loose);
    const auto found = std::ranges::find_if(loose, fits);
    return found != loose.end() && remove_one(deck.cards, *found);
  }

  const Pool& pool_;
  const Terms& terms_;
  const Deck& kept_;
  std::vector<CardId> supplies_;
  std::vector<CardId> ideas_;
  Random random_;
};

// Returns the `most` best decks, best first. Ties go to the earlier deck.
std::vector<Deck> best_decks(const std::vector<Deck>& decks, std::size_t most, const Opposition& opposition,
                             const Simulation& simulation, int threads) {
  std::vector<std::pair<double, std::size_t>> ranks(decks.size());
  for_each_index(decks.size(), {threads}, [&](std::size_t i) {
    ranks[i] = {-opposition.merit(decks[i], simulation), i};
  });
  std::ranges::sort(ranks);
  ranks.resize(std::min(most, ranks.size()));
  return mapped(ranks, [&](const auto& rank) { return decks[rank.second]; });
}

}  // namespace

Deck first_draft(const Pool& pool, const Deck& kept, const Opposition& opposition) {
  constexpr std::size_t changes_of_plans = 2;
  const Terms& terms = pool.terms();
  const std::vector<CardId> handed = opposition.locations();
  const auto value = [&](CardId card) { return terms[card].value; };
  const auto with_power_ups = [&](CardId card) {
    return bottom_row(terms, {}, card, static_cast<int>(terms[card].power_ups.size())).total();
  };

  std::vector<CardId> wanted = opposition.hardest_first(pool.of({location}));
  append(wanted, best_first(pool.of({character}), value));
  append(wanted,
         best_first(pool.of(partner_types), [&](CardId card) { return uses_of(card, terms, handed); }));
  // A Change of Plans and a low-value Action are useless without each other, so the search would not find the
  // pair. The draft therefore includes both.
  std::vector<CardId> actions = best_first(pool.of(action_types), with_power_ups);
  std::erase_if(actions, [&](CardId card) { return !pool.is_usable(card); });
  const auto main = std::min<std::ptrdiff_t>(std::ssize(actions), main_action_places(terms.format));
  wanted.insert(wanted.end(), actions.begin(), actions.begin() + main);
  for (const CardId change : pool.of({change_of_plans})) {
    for (std::size_t i = 0; i < changes_of_plans && !actions.empty(); ++i)
      append(wanted, {change, actions.back()});
    break;
  }
  return pool.completed(kept, joined(wanted, supplies_for(pool, handed)));
}

// Each round tests many variations on a few matches, and then the best of them on more and more matches.
Deck improved(Deck deck, const Pool& pool, const Deck& kept, const Opposition& opposition, Seed seed,
              const Workers& workers) {
  constexpr std::size_t rounds = 80;
  constexpr std::size_t variations = 48;
  struct Heat {
    std::size_t matches;
    std::size_t go_on;
  };
  constexpr std::array<Heat, 2> heats{{{24, 12}, {96, 3}}};
  constexpr std::size_t matches_in_final = 480;

  DeckMutator tinkerer(pool, kept, opposition, derive(seed, "variations"));
  deck = in_order(std::move(deck));
  for (std::size_t round = 0; round < rounds; ++round) {
    const auto simulation = [&](std::size_t matches) {
      return Simulation{matches, derive(derive(seed, round), matches)};
    };
    std::vector<Deck> field = tinkerer.variations(deck, variations);
    for (const auto [matches, go_on] : heats)
      field = best_decks(field, go_on, opposition, simulation(matches), workers.threads);
    deck = best_decks(joined({deck}, field), 1, opposition, simulation(matches_in_final), workers.threads)
               .front();
    if (workers.progress) workers.progress(round + 1, rounds);
  }
  return deck;
}

}  // namespace steward::analysis
