#include "analysis/revival/odds_search.hpp"

#include <algorithm>
#include <numeric>

#include "analysis/revival/recipe.hpp"
#include "base/lists.hpp"

namespace steward::analysis {

using namespace revival;
using enum CardType;

namespace {

// Makes decks that differ a little from a given one.
class DeckMutator {
 public:
  DeckMutator(const Pool& pool, const Deck& kept, const Opposition& opposition)
      : pool_(pool),
        terms_(pool.terms()),
        kept_(kept),
        supplies_(supplies_for(pool, {opposition.locations()})) {
    const std::vector<CardId> handed = opposition.locations();
    for (const CardId card : pool.of(CardTypes::all())) {
      const CardType type = terms_[card].type;
      const bool needs_a_location = (partner_types | CardTypes{resource, versatile}).has(type);
      if (!CardTypes{power_up, booster, field_event}.has(type) &&
          (!needs_a_location || uses_of(card, terms_, handed) > 0))
        ideas_.push_back(card);
    }
  }

  // Returns up to `count` legal decks, none of which draws more warnings than `deck`.
  std::vector<Deck> variations(const Deck& deck, std::size_t count, Seed seed, int threads) const {
    constexpr int tries_for_each = 5;
    constexpr std::size_t one_in = 4;  // one variation in this many gets a second change
    const auto warnings = pool_.faults_of(deck).count(Severity::warning);
    std::vector<Deck> found(count);
    for_each_index(count, {threads}, [&](std::size_t index) {
      Random random(derive(seed, index));
      for (int i = 0; i < tries_for_each && found[index].cards.empty(); ++i) {
        Deck changed = deck;
        if (!bring_in(changed, random) || (random.below(one_in) == 0 && !bring_in(changed, random))) continue;
        const Diagnostics faults = pool_.faults_of(changed);
        if (!faults.has_errors() && faults.count(Severity::warning) <= warnings)
          found[index] = in_order(std::move(changed));
      }
    });
    std::erase_if(found, [](const Deck& one) { return one.cards.empty(); });
    return found;
  }

 private:
  bool bring_in(Deck& deck, Random& random) const {
    const CardId card = random.pick(ideas_);
    if (!pool_.has_spare(deck, card)) return false;
    for (const Quota& quota : quotas(terms_.format)) {
      if (!quota.types.has(terms_[card].type)) continue;
      const auto is_kin = [&](CardId other) { return quota.types.has(terms_[other].type); };
      const auto held = std::ranges::count_if(deck.cards, is_kin);
      if (held >= quota.most || (held > 0 && random.below(2) == 0)) take_out(deck, is_kin, random);
    }
    deck.cards.push_back(card);
    // The Power-Ups and Boosters are taken out, and those that the deck needs are then added back.
    const auto is_extra = [&](CardId other) { return CardTypes{power_up, booster}.has(terms_[other].type); };
    while (take_out(deck, is_extra, random)) {
    }
    append(deck.cards, pool_.needs_of(deck));
    while (std::ssize(deck.cards) > pool_.deck_size()) {
      const auto is_spare = [&](CardId other) {
        return other != card && !is_extra(other) && can_spare(deck, other, *terms_.catalog, pool_.rules());
      };
      if (!take_out(deck, is_spare, random)) return false;
    }
    if (std::ssize(deck.cards) < pool_.deck_size()) deck = pool_.completed(std::move(deck), supplies_);
    return std::ranges::all_of(deck.cards, [&](CardId one) { return pool_.copies(one) > 0; });
  }

  // Removes a random card that satisfies `fits` and is not among the kept cards. Returns false if there is
  // none.
  template <class Fits>
  bool take_out(Deck& deck, const Fits& fits, Random& random) const {
    std::vector<CardId> loose = deck.cards;
    for (const CardId card : kept_.cards) remove_one(loose, card);
    random.shuffle(loose);
    const auto found = std::ranges::find_if(loose, fits);
    return found != loose.end() && remove_one(deck.cards, *found);
  }

  const Pool& pool_;
  const Terms& terms_;
  const Deck& kept_;
  std::vector<CardId> supplies_;
  std::vector<CardId> ideas_;
};

}  // namespace

std::vector<Deck> best_decks(const std::vector<Deck>& decks, const Opposition& opposition, const Heat& heat,
                             Seed seed, int threads) {
  std::vector<std::pair<double, std::size_t>> ranks(decks.size());
  for_each_index(decks.size(), {threads}, [&](std::size_t i) {
    ranks[i] = {-opposition.merit(decks[i], {heat.matches, derive(seed, heat.matches)}, heat.player), i};
  });
  std::ranges::sort(ranks);
  ranks.resize(std::min(heat.go_on, ranks.size()));
  return mapped(ranks, [&](const auto& rank) { return decks[rank.second]; });
}

Deck improved(Deck deck, const Pool& pool, const Deck& kept, const Opposition& opposition,
              const Effort& effort, Seed seed, const Workers& workers) {
  constexpr std::size_t variations = 48;
  const DeckMutator mutator(pool, kept, opposition);
  deck = in_order(std::move(deck));
  for (std::size_t round = 0; round < effort.rounds; ++round) {
    std::vector<Deck> field =
        mutator.variations(deck, variations, derive(derive(seed, "variations"), round), workers.threads);
    for (const Heat& heat : effort.heats) {
      if (&heat == &effort.heats.back()) field.insert(field.begin(), deck);
      field = best_decks(field, opposition, heat, derive(seed, round), workers.threads);
    }
    deck = field.front();
    if (workers.progress) workers.progress(round + 1, effort.rounds);
  }
  return deck;
}

}  // namespace steward::analysis
