#include "analysis/revival/building.hpp"

#include <algorithm>

#include "analysis/revival/best_basic.hpp"
#include "analysis/revival/competitive_search.hpp"
#include "analysis/revival/odds_search.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"

namespace steward::analysis {

using namespace revival;
using enum CardType;

UsualOpposition usual_opposition(const Pool& pool, const std::vector<CardId>& expected, const Deck& own,
                                 Seed seed) {
  constexpr std::size_t sample_size = 48;
  const Terms& terms = pool.terms();
  if (terms.format == Format::competitive) {
    const std::vector<Deck> sample = recipe_decks(opponents_pool(pool), expected, sample_size, seed);
    return {{terms, sample.empty() ? std::vector{own} : sample}};
  }
  const Pool catalog = pool.with_at_least(limits::copies);
  const Deck nothing{terms.format};
  if (!catalog.makes_a_legal_deck()) return {{terms, {own}}};
  const BestBasic best = best_basic(catalog, nothing, catalog.of({location}));
  return {{terms, {best.deck}}, best.proved};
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
  constexpr Effort effort{80, {{{24, greedy_player, 12}, {96, greedy_player, 3}, {480, greedy_player, 1}}}};
  Deck start = build_for_locations(pool, kept, opposition.locations(), opposition).deck;
  if (!pool.is_legal(start)) start = pool.completed(kept, {});
  return {improved(std::move(start), pool, kept, opposition, effort, seed, workers)};
}

}  // namespace steward::analysis
