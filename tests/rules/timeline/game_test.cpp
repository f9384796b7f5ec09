#include "rules/timeline/game.hpp"

#include <gtest/gtest.h>

#include "support/church_history.hpp"
#include "support/errors.hpp"
#include "support/random_play.hpp"

namespace steward::timeline {
namespace {

using history::parse_labels;
using testing::mentions;
using testing::variant_of;

constexpr const char* large_deck = "A4 B3 C2 D3 E5 F3 G4 H2 I3 R5";

// Columns are parted by bars, and every pile is written bottom first.
Game game_of(std::string_view tableau, std::string_view stock = "", std::string_view rules = "") {
  const Variant variant = variant_of("B3 C2 D3 E5 R5", rules);
  Layout layout{.wastes = std::vector<Pile>(variant.waste_piles),
                .stock = parse_labels(stock),
                .redeals_left = variant.redeals};
  for (const std::string_view pile : split(tableau, '|')) layout.tableau.push_back(parse_labels(pile));
  return {variant, layout};
}

std::string refusal_of(Game game, const Move& move) {
  const Diagnostic refusal = testing::error_of([&] { game.apply(move); });
  return refusal.message + "; " + refusal.fix.text();
}

TEST(TimelineDeal, HasSevenRisingColumnsAStockAndAnEmptyWaste) {
  const Game game(variant_of(large_deck), Seed{1});
  ASSERT_EQ(game.layout().tableau.size(), 7);
  for (std::size_t i = 0; i < 7; ++i) {
    EXPECT_EQ(game.layout().tableau[i].size(), i + 1);
    EXPECT_EQ(game.face_down(i), i);
  }
  EXPECT_EQ(game.layout().stock.size(), 34 - 28);
  EXPECT_EQ(game.layout().wastes, std::vector<Pile>(1));
}

TEST(TimelineDeal, MayLieOpen) {
  EXPECT_EQ(Game(variant_of(large_deck, "open-tableau=true"), Seed{1}).face_down(6), 0);
}

TEST(TimelineDeal, ASmallDeckGetsFewerColumns) {
  EXPECT_EQ(variant_of("A28").columns, 7);
  EXPECT_EQ(variant_of("A27").columns, 6);
  EXPECT_EQ(variant_of("A1").columns, 1);
  EXPECT_EQ(variant_of("A28", "columns=3").columns, 3);
  EXPECT_EQ(testing::error_of([] { variant_of("A27", "columns=7"); }).code, "short-supply");
}

TEST(TimelineMove, ARowStartsWithCardOneAndGoesOnInOrder) {
  Game game = game_of("D1/3 | D2/3 | D3/3");
  EXPECT_TRUE(mentions(refusal_of(game, {column(1), the_timeline}), "D 1/3 comes first"));
  game.apply({column(0), the_timeline});
  EXPECT_TRUE(mentions(refusal_of(game, {column(2), the_timeline}), "D 2/3 comes first"));
  game.apply({column(1), the_timeline});
  EXPECT_FALSE(game.is_won());
  game.apply({column(2), the_timeline});
  EXPECT_TRUE(game.is_won());
  EXPECT_FALSE(game.is_dead_end());
  EXPECT_TRUE(mentions(refusal_of(game, {the_timeline, column(0)}), "never leaves"));
}

TEST(TimelineMove, OnlyTheTopOfAColumnTheWasteOrTheStockMoves) {
  Game game = game_of("B1/3 R1/5", "D1/3 C1/2 E1/5", "draw=any-time");
  game.apply(draw());
  for (const Spot from : {column(0), waste(), the_stock}) game.apply({from, the_timeline});
  EXPECT_EQ(game.layout().timeline,
            (std::map<Letter, int>{{Letter{'C'}, 1}, {Letter{'E'}, 1}, {Letter{'R'}, 1}}));
}

TEST(TimelineMove, AnUncoveredCardTurnsUp) {
  Game game = game_of("E2/5 B2/3 C1/2 | B3/3");
  game.apply({column(0), column(1)});
  game.apply({column(1), column(0)});
  EXPECT_EQ(game.face_down(0), 1);
}

TEST(TimelineMove, ACardGoesOnTheLetterBeforeItsOwnAmongThoseInPlay) {
  const Game game = game_of("C1/2 | B2/3 | E2/5 | R2/5 | C2/2");
  EXPECT_TRUE(game.is_legal({column(0), column(1)}));
  EXPECT_TRUE(game.is_legal({column(3), column(2)}));
  EXPECT_TRUE(mentions(refusal_of(game, {column(0), column(2)}), "it goes on a card of stack B"));
  EXPECT_FALSE(game.is_legal({column(2), column(1)}));
  EXPECT_FALSE(game.is_legal({column(0), column(4)}));
  EXPECT_TRUE(mentions(refusal_of(game, {column(1), column(0)}), "no letter in play comes before it"));
}

TEST(TimelineMove, TheHouseMayAllowAnyEarlierLetterOrTheSame) {
  const char* tableau = "C1/2 | B2/3 | E2/5 | C2/2";
  EXPECT_TRUE(game_of(tableau, "", "build=any-later").is_legal({column(2), column(1)}));
  EXPECT_FALSE(game_of(tableau, "", "build=any-later").is_legal({column(0), column(2)}));
  EXPECT_TRUE(game_of(tableau, "", "same-letter=true").is_legal({column(0), column(3)}));
  EXPECT_TRUE(game_of(tableau, "", "same-letter=true").is_legal({column(3), column(0)}));
  EXPECT_FALSE(game_of(tableau, "", "same-letter=true").is_legal({column(0), column(0)}));
}

TEST(TimelineMove, AnEmptyColumnTakesOnlyALastCard) {
  const Game game = game_of(" | B1/3 R5/5 | R4/5", "C2/2");
  EXPECT_TRUE(game.is_legal({column(1), column(0)}));
  EXPECT_TRUE(game.is_legal({the_stock, column(0)}));
  EXPECT_TRUE(mentions(refusal_of(game, {column(2), column(0)}), "only the last card"));
}

TEST(TimelineDraw, GoesFromTheStockToAWastePileOfOnesChoice) {
  Game game = game_of("E1/5", "B2/3 B3/3", "waste-piles=2 draw=any-time");
  EXPECT_TRUE(mentions(refusal_of(game, draw(2)), "no Waste pile 3"));
  EXPECT_FALSE(game.is_legal({column(0), waste(0)}));
  game.apply(draw(1));
  EXPECT_FALSE(game.is_legal({waste(1), waste(0)}));
  game.apply(draw(0));
  EXPECT_EQ(game.layout().wastes, (std::vector{parse_labels("B2/3"), parse_labels("B3/3")}));
  EXPECT_FALSE(game.is_legal(draw()));
  EXPECT_TRUE(mentions(refusal_of(game, redeal), "no further pass"));
}

TEST(TimelineDraw, ARedealTurnsTheWasteOver) {
  Game game = game_of("E2/5", "D2/3 B2/3 B3/3", "waste-piles=2 redeals=1");
  game.apply(draw(1));
  EXPECT_TRUE(mentions(refusal_of(game, redeal), "not empty"));
  for (const Move& move : {draw(0), draw(0), redeal}) game.apply(move);
  EXPECT_EQ(game.layout().stock, parse_labels("B3/3 D2/3 B2/3"));
  EXPECT_EQ(game.layout().redeals_left, 0);
}

TEST(TimelineDraw, WaitsForAnyMoveToTheTimelineOrIntoTheTableau) {
  EXPECT_TRUE(mentions(refusal_of(game_of("B1/3", "E2/5"), draw()), "B 1/3 can go to the Timeline"));
  EXPECT_FALSE(game_of("B2/3", "E1/5").is_legal(draw()));
  EXPECT_TRUE(mentions(refusal_of(game_of("B2/3", "C2/2"), draw()), "C 2/2 can go to column 1"));
  EXPECT_TRUE(game_of("B1/3", "E2/5", "draw=any-time").is_legal(draw()));
}

TEST(TimelineDraw, WaitsForAMoveBetweenColumnsOnlyIfItTurnsUpACard) {
  const char* tableau = "B2/3 C2/2 | B3/3";
  Game game = game_of(tableau, "E2/5");
  EXPECT_FALSE(game.is_legal(draw()));
  game.apply({column(0), column(1)});
  EXPECT_TRUE(game.is_legal(draw()));
  game.apply({column(1), column(0)});
  EXPECT_TRUE(game.is_legal(draw()));
  EXPECT_TRUE(game_of(tableau, "E2/5", "open-tableau=true").is_legal(draw()));
}

TEST(TimelineDraw, OrEmptiesAColumnWithoutFillingAnother) {
  EXPECT_FALSE(game_of("C2/2 | B3/3", "E2/5").is_legal(draw()));
  EXPECT_TRUE(game_of("C2/2 | ", "E2/5").is_legal(draw()));
}

TEST(TimelineEnd, IsDeadWhenOnlyShuttlesAreLeft) {
  EXPECT_TRUE(game_of("B1/3 B2/3").is_dead_end());
  EXPECT_FALSE(game_of("B1/3 B2/3", "E2/5").is_dead_end());
  Game game = game_of("B1/3 B2/3 C2/2 | C1/2 B3/3");
  EXPECT_FALSE(game.is_dead_end()) << "a card is still to be turned up";
  game.apply({column(0), column(1)});
  EXPECT_TRUE(game.is_dead_end());
}

struct RandomTimeline {
  Game game;

  bool over() const { return game.is_won() || game.is_dead_end(); }
  std::vector<Move> legal_moves() const { return game.legal_moves(); }
  void apply(const Move& move) { game.apply(move); }

  Pile cards() const {
    const Layout& layout = game.layout();
    Pile all = game.variant().cards();
    std::erase_if(all, [&](const Label& card) { return card.position > layout.row_length(card.stack); });
    for (const Spot spot : layout.sources())
      all.insert(all.end(), layout.pile(spot)->begin(), layout.pile(spot)->end());
    return all;
  }

  void check() const {
    for (std::size_t i = 0; i < game.layout().tableau.size(); ++i) {
      const Pile& pile = game.layout().tableau[i];
      EXPECT_LT(game.face_down(i), std::max<std::size_t>(pile.size(), 1));
      for (std::size_t up = game.face_down(i) + 1; up < pile.size(); ++up)
        EXPECT_TRUE(game.variant().fits(pile[up], pile[up - 1]));
    }
  }
};

TEST(TimelineRandomPlay, HoldsTheInvariants) {
  for (const char* rules :
       {"", "draw=any-time", "waste-piles=3 redeals=1", "same-letter=true", "build=any-later columns=4"}) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      testing::play_at_random(RandomTimeline{{variant_of(large_deck, rules), Seed{seed}}}, Seed{seed},
                              20'000);
    }
  }
}

}  // namespace
}  // namespace steward::timeline
