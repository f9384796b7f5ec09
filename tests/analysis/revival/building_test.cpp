#include "analysis/revival/building.hpp"

#include <gtest/gtest.h>

#include "analysis/revival/best_basic.hpp"
#include "base/lists.hpp"
#include "support/house_rules.hpp"
#include "support/random_revival.hpp"

namespace steward::analysis {
namespace {

using namespace revival;
using enum CardType;

// Plays every legal choice of cards through the referee, with nothing of the search in it.
Haul best_by_trying_all(const Pool& pool, const Assessor& assessor, const Deck& kept) {
  const std::vector<CardId> choices = pool.of({character, partner, resource});
  std::vector<CardId> own_locations = pool.of({location});
  own_locations.resize(games_per_match);
  Haul best;
  for (const CardId chosen_action : pool.of({action})) {
    for (unsigned subset = 0; subset < 1U << choices.size(); ++subset) {
      Deck deck{Format::basic,
                joined(joined(own_locations, {chosen_action}), pool.terms()[chosen_action].power_ups)};
      for (std::size_t i = 0; i < choices.size(); ++i) {
        if (((subset >> i) & 1U) != 0) deck.cards.push_back(choices[i]);
      }
      const auto is_held = [&](CardId card) { return lists(deck.cards, card); };
      if (std::ssize(deck.cards) != pool.deck_size() || !std::ranges::all_of(kept.cards, is_held) ||
          !pool.is_legal(deck))
        continue;
      const Haul total = assessor.total(deck);
      if (beats(total, best, pool.terms().winner_by)) best = total;
    }
  }
  return best;
}

TEST(BestBasic, IsAsGoodAsTryingEveryDeck) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    const testing::RandomRevival cards(Seed{seed}, {7, 3, 5, 3, 3});
    const Terms terms(cards.catalog(), Format::basic,
                      testing::house_rules_of(seed % 3 == 0 ? "winner-by=value" : "winner-by=count"));
    DeckRules rules;
    rules.deck_size = 8 + static_cast<int>(seed % 5);
    const Pool pool(terms, rules, std::nullopt);
    const Deck kept{Format::basic, std::vector(seed % 4 == 0 ? 1 : 0,
                                               pool.of({seed % 8 == 0 ? resource : character}).back())};
    const Assessor assessor(terms, pool.of({location}));
    const BestBasic best = best_basic(pool, kept, assessor.locations());
    EXPECT_TRUE(best.proved);
    EXPECT_TRUE(is_legal(best.deck, cards.catalog(), rules));
    EXPECT_EQ(assessor.total(best.deck), best_by_trying_all(pool, assessor, kept));
  }
}

TEST(BestBasic, PastItsBudgetGivesALegalDeckAndNoProof) {
  const testing::RandomRevival cards(Seed{1}, testing::RandomRevival::large);
  const Pool pool({cards.catalog(), Format::basic, {}}, {}, std::nullopt);
  const BestBasic best = best_basic(pool, {}, pool.of({location}), 1000);
  EXPECT_FALSE(best.proved);
  EXPECT_TRUE(is_legal(best.deck, cards.catalog()));
}

TEST(Pool, FindsALegalDeckInAnyCollectionThatHoldsOne) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    testing::RandomRevival cards(Seed{seed});
    const Deck known = cards.deck(seed % 2 == 0 ? Format::basic : Format::competitive);
    Collection owned;
    for (const CardId card : known.cards) ++owned[card];
    Random random(Seed{seed});
    for (std::uint64_t extra = 0; extra < seed % 7; ++extra)
      ++owned[CardId{static_cast<std::uint32_t>(random.below(cards.catalog().size()))}];
    const Deck found = Pool({cards.catalog(), known.format, {}}, {}, owned).completed({known.format}, {});
    EXPECT_TRUE(is_legal(found, cards.catalog()));
    for (const CardId card : found.cards) EXPECT_LE(std::ranges::count(found.cards, card), owned[card]);
  }
}

}  // namespace
}  // namespace steward::analysis
