#include "analysis/revival/swaps.hpp"

#include <gtest/gtest.h>

#include "support/house_rules.hpp"
#include "support/random_revival.hpp"
#include "support/revival_tables.hpp"

namespace steward::analysis {
namespace {

using namespace revival;

Assessor assessor_for(const Catalog& catalog, Format format) {
  return {Terms(catalog, format, {}), catalog.of_type(CardType::location)};
}

TEST(Swaps, EachHelpsAndIsLegalAloneAndTogether) {
  std::size_t found = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(seed);
    testing::RandomRevival cards(Seed{seed});
    const Deck deck = cards.deck(seed % 3 == 0 ? Format::competitive : Format::basic);
    const Assessor assessor = assessor_for(cards.catalog(), deck.format);
    const DeckRules rules(testing::house_rules_of("max-copies=4"));
    const Pool pool(assessor.terms(), rules, std::nullopt);
    const Opposition opposition(assessor.terms(), {cards.deck(deck.format)});
    Deck together = deck;
    for (const Swap& swap : best_swaps(deck, assessor, pool, opposition, 4)) {
      ++found;
      const Deck alone = swapped(deck, swap).value();
      together = swapped(together, swap).value();
      EXPECT_TRUE(is_legal(alone, cards.catalog(), rules));
      EXPECT_TRUE(is_legal(together, cards.catalog(), rules));
      EXPECT_EQ(assessor.assess(alone).overall.haul - assessor.total(deck), swap.own.haul);
      EXPECT_TRUE(beats(swap.own.haul, swap.opponents.haul, WinnerBy::count));
    }
  }
  EXPECT_GT(found, 30);
}

TEST(Swaps, NoLegalOneForOneSwapInBasicBeatsTheFirst) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    testing::RandomRevival cards(Seed{seed});
    const Deck deck = cards.deck(Format::basic);
    const Assessor assessor = assessor_for(cards.catalog(), deck.format);
    const Pool pool(assessor.terms(), {}, std::nullopt);
    std::vector<Swap> swaps = best_swaps(deck, assessor, pool, {assessor.terms(), {deck}}, 4);
    std::erase_if(swaps, [](const Swap& swap) { return swap.own.games == 0; });
    const Haul best = assessor.total(deck) + swaps.at(0).own.haul;
    for (const CardId out : deck.cards) {
      for (std::uint32_t in = 0; in < cards.catalog().size(); ++in) {
        const Deck other = swapped(deck, {{out}, {CardId{in}}}).value();
        if (!is_legal(other, cards.catalog())) continue;
        EXPECT_FALSE(beats(assessor.total(other), best, WinnerBy::count)) << "seed " << seed;
      }
    }
  }
}

}  // namespace
}  // namespace steward::analysis
