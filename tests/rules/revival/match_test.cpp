// The engine under seeded random play, on random catalogs and under every house rule.
#include <gtest/gtest.h>

#include "formats/revival/sheet_yaml.hpp"
#include "rules/revival/foul.hpp"
#include "rules/revival/referee.hpp"
#include "support/house_rules.hpp"
#include "support/random_play.hpp"
#include "support/random_revival.hpp"
#include "support/revival_tables.hpp"

namespace steward::revival {
namespace {

struct RandomMatch {
  // Without a move, the step ends.
  struct Turn {
    Seat seat = Seat::first;
    std::optional<Move> move;
  };

  bool over() const { return match.over(); }

  std::vector<Turn> legal_moves() const {
    std::vector<Turn> turns;
    for (const Seat seat : seats) {
      for (const Move move : match.legal_moves(seat)) turns.push_back({seat, move});
    }
    if (!match.must_move(Seat::first) && !match.must_move(Seat::second)) turns.emplace_back();
    return turns;
  }

  void apply(const Turn& turn) { turn.move ? match.play(turn.seat, *turn.move) : match.end_step(); }

  std::vector<std::pair<Seat, CardId>> cards() const {
    std::vector<std::pair<Seat, CardId>> all;
    for (const Seat seat : seats) {
      const bool cleared = match.step() == Step::retrieval;
      for (const auto& pile : {match.holding(seat).at_hand(), match.holding(seat).discards(),
                               cleared ? std::vector<CardId>() : match.board().cards_of(seat)}) {
        for (const CardId card : pile) all.emplace_back(seat, card);
      }
    }
    return all;
  }

  void check() const {
    for (const Seat seat : seats) {
      EXPECT_GE(unspent(match.terms(), match.board(), seat), 0);
      for (const CardId card : match.holding(seat).discards()) {
        EXPECT_NE(match.terms()[card].type, CardType::power_up);
        EXPECT_EQ(match.terms().format, Format::competitive);
      }
    }
  }

  Match match;
};

void expect_same_games(const Match& one, const Match& other, bool mirrored) {
  ASSERT_EQ(one.games().size(), other.games().size());
  for (std::size_t i = 0; i < one.games().size(); ++i) {
    const auto& [board, result] = other.games()[i];
    std::optional<Win> win = result.win;
    if (win && mirrored) win->seat = opposite(win->seat);
    EXPECT_EQ(one.games()[i].board.field_event, board.field_event);
    EXPECT_EQ(one.games()[i].board.mats, mirrored ? board.mats.swapped() : board.mats);
    EXPECT_EQ(one.games()[i].result.hauls, mirrored ? result.hauls.swapped() : result.hauls);
    EXPECT_EQ(one.games()[i].result.win, win);
  }
}

TEST(Match, RandomPlayHoldsTheInvariants) {
  const std::vector<HouseRules> houses{{},
                                       testing::house_rules_of("winner-by=value low-value-max=2"),
                                       testing::house_rules_of("disaster-wipes=one hold-back=true")};
  std::map<Step, int> moves_seen;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    testing::RandomRevival cards(Seed{seed});
    const Format format = seed % 5 == 0 ? Format::basic : Format::competitive;
    const BySeat<Deck> decks{cards.deck(format), cards.deck(format)};
    ASSERT_TRUE(is_legal(decks.first, cards.catalog()));
    const Match fresh = testing::match_of(cards.catalog(), decks.first, decks.second, houses[seed % 3]);
    const Match played = testing::play_at_random(RandomMatch{fresh}, Seed{seed}, 300).match;
    for (const PlayedGame& game : played.games()) {
      for (const Step step : steps)
        moves_seen[step] += static_cast<int>(game.board.laid(step, Seat::first).size());
    }

    const BySeat<Holding> holdings{fresh.holding(Seat::first), fresh.holding(Seat::second)};
    Sheet sheet = formats::read_sheet({"sheet", formats::write_sheet(sheet_of(played, {"No", "Ann: #2"}))});
    expect_same_games(played, referee(sheet, fresh.terms(), holdings).match, false);
    expect_same_games(played, referee(sheet, fresh.terms(), {}).match, false);
    sheet.swap_seats();
    expect_same_games(played, referee(sheet, fresh.terms(), holdings.swapped()).match, true);
  }
  for (const Step step : steps) EXPECT_GT(moves_seen[step], 10) << step_titles[step];
}

TEST(Match, APlaceTakesOneCard) {
  const Deck deck = testing::sample_decks(Format::basic).front();
  Match match = testing::match_of(testing::sample_cards(), deck, deck);
  match.end_step();
  const Moves locations = match.legal_moves(Seat::first);
  match.play(Seat::first, locations[0]);
  EXPECT_EQ(find_foul(match, Seat::first, locations[1]).value().kind, Foul::Kind::place_taken);
}

TEST(Holding, EitherOfTwoEqualActionsMayBeGivenButNotBoth) {
  const Catalog& catalog = testing::sample_cards();
  Deck deck{Format::competitive};
  for (const char* name :
       {"Dog Walking", "Bike Wash", "Talent Show", "Pocket Money", "Microphone", "Posters", "Glitter"})
    deck.cards.push_back(catalog.find(name).value());
  Holding holding(Terms(catalog, deck.format, {}), deck);
  EXPECT_FALSE(holding.is_low_value(deck.cards[1]));
  EXPECT_TRUE(holding.is_low_value(deck.cards[2]));
  EXPECT_TRUE(holding.is_low_value(deck.cards[3]));
  holding.give(deck.cards[2]);
  EXPECT_FALSE(holding.is_low_value(deck.cards[3]));
}

TEST(Match, AFoulChangesNothing) {
  const Deck deck = testing::sample_decks(Format::competitive).front();
  Match match = testing::match_of(testing::sample_cards(), deck, deck);
  match.end_step();
  EXPECT_THROW(match.play(Seat::first, {*testing::sample_cards().find("Tin Town")}), IllegalPlay);
  EXPECT_THROW(match.end_step(), IllegalPlay);
  EXPECT_EQ(match.step(), Step::location);
  EXPECT_EQ(match.board(), Board());
  EXPECT_EQ(match.holding(Seat::first).at_hand().size(), deck.cards.size());
}

}  // namespace
}  // namespace steward::revival
