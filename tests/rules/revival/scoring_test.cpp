#include <gtest/gtest.h>

#include "rules/revival/bare_score.hpp"
#include "support/house_rules.hpp"

namespace steward::revival {
namespace {

TEST(Scoring, GivesTheRulebooksExamples) {
  const Tally tally{.top = {3, {0, listed_partner_points}, partner_multiplier}, .bottom = {3, 2}};
  EXPECT_EQ(tally.top.total(), 16);
  EXPECT_EQ(tally.bottom.total(), 13);
  EXPECT_EQ(tally.impact(), 29);
}

TEST(Scoring, ImpactIsNeverBelowZero) {
  EXPECT_EQ((Tally{.top = {3}, .field_event = -2, .adjustment = -5}.impact()), 0);
}

TEST(Scoring, CountComesBeforeValueUnlessTheHouseSaysOtherwise) {
  const BySeat<Haul> hauls{{3, 10, 19}, {2, 17, 17}};
  EXPECT_EQ(winner(hauls, WinnerBy::count), (Win{Seat::first, Criterion::count}));
  EXPECT_EQ(winner(hauls, WinnerBy::value), (Win{Seat::second, Criterion::value}));
  EXPECT_EQ(winner({{3, 10, 1}, {2, 10, 9}}, WinnerBy::value), (Win{Seat::first, Criterion::count}));
  EXPECT_EQ(winner({{2, 10, 1}, {2, 10, 9}}, WinnerBy::count), (Win{Seat::second, Criterion::impact}));
  EXPECT_EQ(winner({{2, 10, 9}, {2, 10, 9}}, WinnerBy::count), std::nullopt);
}

TEST(Scoring, ALotIsDrawnOnlyWhenAllTotalsAreLevel) {
  EXPECT_EQ(break_tie({{9, 30, 70}, {9, 30, 71}}, Seed{1}), (Win{Seat::second, Criterion::impact}));
  std::string lots;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const Win win = break_tie({{9, 30, 70}, {9, 30, 70}}, Seed{seed});
    EXPECT_EQ(win.on, Criterion::lot);
    lots += win.seat == Seat::first ? '1' : '2';
  }
  EXPECT_EQ(lots, "212112212211");
}

TEST(Scoring, AMatchIsSettledOnceItCannotTurn) {
  EXPECT_TRUE((MatchScore{{2, 0}, 0}.settled()));
  EXPECT_TRUE((MatchScore{{1, 1}, 1}.settled()));
  EXPECT_FALSE((MatchScore{{1, 0}, 1}.settled()));
  EXPECT_TRUE((MatchScore{{1, 0}, 0}.settled(1)));
  EXPECT_FALSE((MatchScore{{1, 1}, 0}.settled(1)));
  EXPECT_FALSE((MatchScore{{2, 1}, 0}.settled(5)));
  EXPECT_TRUE((MatchScore{{3, 0}, 0}.settled(5)));
}

TEST(Purchase, IsNotCheapestFirstOrDearestFirst) {
  const Tally fourteen{.top = {14}};
  EXPECT_EQ(bare_score({fourteen, {12, 2, 3, 4, 9, 7}}, {}).bought, (std::vector{3, 4, 7}));
  EXPECT_EQ(bare_score({fourteen, {13, 2, 3, 6, 8}}, testing::house_rules_of("winner-by=value")).bought,
            (std::vector{6, 8}));
}

TEST(Purchase, SharesOutVersatileCards) {
  const std::vector<Offer> offers{{2, 2, 0b001, 1}, {5, 5, 0b011, 1}, {4, 4}};
  EXPECT_EQ(best_basket(offers, 99, WinnerBy::count).picks, Picks(0b110));
}

}  // namespace
}  // namespace steward::revival
