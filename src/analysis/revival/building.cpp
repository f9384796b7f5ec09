#include "analysis/revival/building.hpp"

#include <algorithm>

#include "analysis/revival/best_basic.hpp"
#include "analysis/revival/odds_search.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"

namespace steward::analysis {

using namespace revival;
using enum CardType;

namespace {

// Returns a collection with the most copies of every card, including cards that a partial catalog only names.
Collection unlimited_collection(const Catalog& catalog) {
  Collection all;
  for (std::uint32_t i = 0; i < catalog.size(); ++i) all.emplace_hint(all.end(), CardId{i}, limits::copies);
  return all;
}

// Returns a random but plausible deck: it has the Power-Ups that its Actions need and a few special cards,
// and is filled up with Resources.
Deck random_deck(const Pool& pool, std::vector<CardId> locations, Random& random) {
  constexpr std::size_t most_extras = 8;
  const auto shuffled = [&](std::vector<CardId> cards) {
    random.shuffle(cards);
    return cards;
  };
  std::vector<CardId> extras = shuffled(pool.of({booster, change_of_plans, versatile, disaster}));
  extras.resize(std::min(extras.size(), random.below(most_extras + 1)));
  std::vector<CardId> actions = shuffled(pool.of(action_types));
  actions.resize(std::min<std::size_t>(
      actions.size(), main_action_places(Format::competitive) + random.below(most_low_value_actions)));

  std::vector<CardId> wanted = shuffled(std::move(locations));
  for (const auto& more : {shuffled(pool.of(partner_types | CardTypes{location, character, field_event})),
                           actions, extras, shuffled(pool.of({resource})), shuffled(pool.of({resource}))})
    append(wanted, more);
  return pool.completed({pool.terms().format}, std::move(wanted));
}

}  // namespace

UsualOpposition usual_opposition(const Terms& terms, const DeckRules& rules,
                                 const std::vector<CardId>& expected, const Deck& own, Seed seed) {
  constexpr int sample_size = 48;
  const Pool catalog(terms, rules, unlimited_collection(*terms.catalog));
  const Deck nothing{terms.format};
  if (!catalog.is_legal(catalog.completed(nothing, {}))) return {{terms, {own}}};
  if (terms.format == Format::basic) {
    const BestBasic best = best_basic(catalog, nothing, catalog.of({location}));
    return {{terms, {best.deck}}, best.proved};
  }
  Random random(derive(seed, "opposition"));
  std::vector<CardId> locations = expected;
  std::ranges::sort(locations);
  std::vector<Deck> sample;
  for (int i = 0; i < sample_size; ++i) {
    Deck deck = random_deck(catalog, locations, random);
    if (catalog.is_legal(deck)) sample.push_back(std::move(deck));
  }
  return {{terms, sample.empty() ? std::vector{own} : sample}};
}

BuiltDeck build_for_locations(const Pool& pool, const Deck& kept, const std::vector<CardId>& expected,
                              const Opposition& opposition) {
  auto [deck, proved] = best_basic(pool, kept, expected);
  std::erase_if(deck.cards,
                [&](CardId card) { return pool.terms()[card].type == location && !lists(kept.cards, card); });
  return {in_order(pool.completed(deck, opposition.hardest_first(pool.of({location})))), proved};
}

BuiltDeck build_against(const Pool& pool, const Deck& kept, const Opposition& opposition, Seed seed,
                        const Workers& workers) {
  Deck start = pool.terms().format == Format::basic
                   ? build_for_locations(pool, kept, opposition.locations(), opposition).deck
                   : first_draft(pool, kept, opposition);
  if (!pool.is_legal(start)) start = pool.completed(kept, {});
  return {improved(std::move(start), pool, kept, opposition, seed, workers)};
}

}  // namespace steward::analysis
