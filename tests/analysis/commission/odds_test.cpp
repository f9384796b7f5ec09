#include "analysis/commission/odds.hpp"

#include <bit>

#include "rules/commission/scene.hpp"

namespace steward::analysis {
namespace {

// Turns up every hand of `size`, with the rules written out afresh.
OutreachOdds brute_force(const std::vector<WorldCard>& deck, int faith, int modifier, int size) {
  double hands = 0;
  OutreachOdds sums{size};
  for (unsigned hand = 0; hand < 1U << deck.size(); ++hand) {
    if (std::popcount(hand) != size) continue;
    int printed = 0;
    int total = modifier;
    for (std::size_t i = 0; i < deck.size(); ++i) {
      if ((hand >> i & 1U) == 0) continue;
      printed += deck[i].resistance;
      total += deck[i].resistance + deck[i].modifier;
    }
    total = std::max(total, printed > 0 ? 1 : 0);
    ++hands;
    if (total > faith) continue;
    ++sums.success;
    for (; total >= 6; total -= 6) ++sums.troubles;
  }
  return {size, sums.success / hands, sums.troubles / hands};
}

std::vector<WorldCard> random_cards(Random& random, std::size_t count) {
  std::vector<WorldCard> cards(count);
  for (WorldCard& card : cards) card = {static_cast<int>(random.below(7)), random.below(4) == 0 ? -2 : 0};
  return cards;
}

TEST(CommissionOdds, EqualBruteForceToTheLastBit) {
  Random random(Seed{1});
  for (int trial = 0; trial < 500; ++trial) {
    const OutreachQuestion question{static_cast<int>(random.below(20)), static_cast<int>(random.below(9)) - 4,
                                    random_cards(random, 1 + random.below(13))};
    const auto all = outreach_odds(question);
    ASSERT_EQ(all.size(), std::min<std::size_t>(5, question.known.size()));
    for (const OutreachOdds& odds : all) {
      const OutreachOdds counted =
          brute_force(question.known, question.faith, question.modifier, odds.reveal);
      ASSERT_EQ(odds.success, counted.success) << trial;
      ASSERT_EQ(odds.troubles, counted.troubles) << trial;
    }
  }
}

TEST(CommissionOdds, WithUnseenCardsAreTheMeanOverEveryDeckThatItCouldBe) {
  Random random(Seed{2});
  for (int trial = 0; trial < 40; ++trial) {
    const OutreachQuestion question{
        static_cast<int>(random.below(16)), 0, random_cards(random, random.below(4)),
        1 + static_cast<int>(random.below(4)), random_cards(random, 4 + random.below(4))};
    for (const OutreachOdds& odds : outreach_odds(question)) {
      double decks = 0;
      OutreachOdds sums;
      for (unsigned chosen = 0; chosen < 1U << question.pool.size(); ++chosen) {
        if (std::popcount(chosen) != question.unseen) continue;
        std::vector<WorldCard> deck = question.known;
        for (std::size_t i = 0; i < question.pool.size(); ++i) {
          if ((chosen >> i & 1U) != 0) deck.push_back(question.pool[i]);
        }
        const OutreachOdds counted = brute_force(deck, question.faith, 0, odds.reveal);
        sums.success += counted.success;
        sums.troubles += counted.troubles;
        ++decks;
      }
      EXPECT_NEAR(odds.success, sums.success / decks, 1e-12);
      EXPECT_NEAR(odds.troubles, sums.troubles / decks, 1e-12);
    }
  }
}

TEST(CommissionOdds, RememberTheCardsOfAFailedOutreachAndTheModifiersInPlay) {
  const auto game = testing::alone.act(
      "{outreach: One, drawn: [R6, Two]}, {adjust: [resistance -1, resistance -2 per gentile, faith +1], "
      "reason: r}");
  const commission::Attempt attempt(game.table(), *game.catalog, {}, commission::Action::outreach,
                                    {game.church().members[0].id});
  OutreachQuestion question = outreach_question_for(game.table(), *game.catalog, attempt);
  std::ranges::sort(question.known);
  EXPECT_EQ(question.faith, 4);
  EXPECT_EQ(question.modifier, -1);
  EXPECT_EQ(question.known, (std::vector<WorldCard>{{}, {}, {}, {}, {2, -2}, {6, 0}}));
  EXPECT_EQ(question.unseen, 10);
  EXPECT_EQ(question.pool.size(), 75 - 6 - 2);
}

}  // namespace
}  // namespace steward::analysis
