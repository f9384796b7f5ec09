#include "rules/saints/game.hpp"

#include <gtest/gtest.h>

#include "rules/saints/setup.hpp"
#include "support/church_history.hpp"
#include "support/errors.hpp"
#include "support/random_play.hpp"

namespace steward::saints {
namespace {

using testing::history_cards;

Card card(std::string_view typed) {
  return testing::history_card(typed);
}

// Ann has completed C, and Ben D.
Game game_of(std::string_view deck, std::string_view rules = "",
             std::vector<std::string_view> hands = {"B1/3 B2/3 C1/2 C2/2 E1/5 E2/5 E3/5 E4/5 Quill",
                                                    "B3/3 D1/3 D2/3 D3/3 E5/5 F1/3 F2/3 F3/3 Slate"}) {
  std::vector<Player> players{{.name = "Ann"}, {.name = "Ben"}, {.name = "Cy"}};
  players.resize(hands.size());
  for (std::size_t seat = 0; seat < hands.size(); ++seat) {
    for (const Card& held : history_cards(hands[seat])) players[seat].hand.add(held);
  }
  const std::vector<Card> cards = history_cards(deck);
  return {players, {cards.begin(), cards.end()}, testing::house_rules_of(rules)};
}

Game after_drawing(std::string_view rules = "") {
  Game game = game_of("G1/3 G2/3 G3/3", rules);
  game.apply(TurnDraw{});
  return game;
}

std::string refusal_of(Game game, const Move& move) {
  return testing::error_of([&] { game.apply(move); }).code;
}

TEST(SaintsTurn, BeginsWithOneCardFromTheTop) {
  Game game = game_of("G1/3 G2/3 G3/3");
  EXPECT_EQ(refusal_of(game, Pass{}), "must-draw");
  EXPECT_EQ(refusal_of(game, TurnDraw{card("G3/3")}), "wrong-card");
  game.apply(TurnDraw{});
  EXPECT_EQ(game.holder_of(card("G1/3")), 0);
  EXPECT_EQ(refusal_of(game, TurnDraw{}), "second-draw");
}

TEST(SaintsTurn, EndsAfterOneAction) {
  for (const Move& action : std::vector<Move>{Pass{}, Draw{}, Take{card("B3/3"), card("Quill")},
                                              Trade{{card("Quill")}, {card("Slate")}}}) {
    Game game = after_drawing();
    game.apply(action);
    EXPECT_EQ(game.to_move().name, "Ben");
  }
}

TEST(SaintsTake, ARightAnswerWinsTheCard) {
  Game game = after_drawing();
  game.apply(Take{card("B3/3"), card("E1/5"), Answer::right});
  EXPECT_EQ(game.holder_of(card("B3/3")), 0);
  EXPECT_EQ(game.holder_of(card("E1/5")), 0);
}

TEST(SaintsTake, AWrongAnswerLosesTheWager) {
  Game game = after_drawing();
  game.apply(Take{card("Slate"), card("E1/5"), Answer::wrong});
  EXPECT_EQ(game.holder_of(card("Slate")), 1);
  EXPECT_EQ(game.holder_of(card("E1/5")), 1);
}

TEST(SaintsTake, CompletedStacksAreNeitherTakenNorWagered) {
  EXPECT_EQ(refusal_of(after_drawing(), Take{card("D2/3"), card("E1/5")}), "protected-stack");
  EXPECT_EQ(refusal_of(after_drawing(), Take{card("B3/3"), card("C1/2")}), "protected-stack");
}

TEST(SaintsTake, NeedsAnotherPlayersCardAndAWagerOfOnesOwn) {
  EXPECT_EQ(refusal_of(after_drawing(), Take{card("B1/3"), card("E1/5")}), "not-held");
  EXPECT_EQ(refusal_of(after_drawing(), Take{card("G2/3"), card("E1/5")}), "not-held");
  EXPECT_EQ(refusal_of(after_drawing(), Take{card("B3/3"), card("E5/5")}), "not-held");
}

TEST(SaintsTake, IsImpossibleWithNothingToWager) {
  const Game game = game_of(
      "", "",
      {"A1/4 A2/4 A3/4 A4/4 E1/5 E2/5 E3/5 E4/5 E5/5", "B1/3 D1/3 D2/3 D3/3 G1/2 F1/3 F2/3 F3/3 Slate"});
  EXPECT_TRUE(std::ranges::none_of(game.legal_moves(),
                                   [](const Move& move) { return std::holds_alternative<Take>(move); }));
}

TEST(SaintsTrade, ExchangesOneOrMoreForOneOrMore) {
  Game game = after_drawing();
  EXPECT_EQ(refusal_of(game, Trade{{}, {card("B3/3")}}), "one-sided-trade");
  EXPECT_EQ(refusal_of(game, Trade{{card("Quill")}, {}}), "one-sided-trade");
  EXPECT_EQ(refusal_of(game, Trade{history_cards("Quill Quill"), {card("B3/3")}}), "held-twice");
  game.apply(Trade{history_cards("B1/3 B2/3"), {card("E5/5")}});
  EXPECT_TRUE(game.players()[0].hand.has_completed(Letter{'E'}));
  EXPECT_TRUE(game.players()[1].hand.has_completed(Letter{'B'}));
}

TEST(SaintsTrade, MayBreakACompletedStackUnlessTheHouseSaysNo) {
  for (const Trade& trade :
       {Trade{{card("C1/2")}, {card("Slate")}}, Trade{{card("Quill")}, {card("D1/3")}}}) {
    EXPECT_NO_THROW(after_drawing().apply(trade));
    EXPECT_EQ(refusal_of(after_drawing("trade-completed=false"), trade), "protected-stack");
  }
}

TEST(SaintsDraw, TakesTheBottomCardOrPutsItBack) {
  Game game = after_drawing();
  game.apply(Draw{Answer::wrong});
  EXPECT_EQ(game.deck(), (Deck{card("G2/3"), card("G3/3")}));
  game = after_drawing();
  game.apply(Draw{Answer::right});
  EXPECT_EQ(game.holder_of(card("G3/3")), 0);
  EXPECT_EQ(game.deck(), Deck{card("G2/3")});
}

TEST(SaintsDraw, IsAskedByThePlayerOnTheRightAndATradeHasOnePartner) {
  const Game game = game_of("", "", {"a b c d e f g h A1/3", "i j k l m n o p A2/3", "q r s t u v w x A3/3"});
  EXPECT_EQ(game.on_the_right().name, "Cy");
  EXPECT_EQ(refusal_of(game, Trade{{card("a")}, history_cards("i q")}), "not-held");
}

TEST(SaintsDraw, AnEmptyDeckSkipsTheDrawAndForbidsDraw) {
  const Game game = game_of("");
  EXPECT_FALSE(game.must_draw());
  EXPECT_EQ(refusal_of(game, TurnDraw{}), "empty-deck");
  EXPECT_EQ(refusal_of(game, Draw{}), "empty-deck");
}

TEST(SaintsEnd, ComesWhenTheDeckIsEmptyAndEveryStackComplete) {
  Game game = game_of("Lantern Crook");
  game.apply(TurnDraw{});
  game.apply(Trade{history_cards("B1/3 B2/3"), {card("E5/5")}});
  EXPECT_EQ(game.ending(), std::nullopt);
  game.apply(TurnDraw{});
  EXPECT_EQ(game.ending(), Ending::stacks_complete);
  EXPECT_EQ(refusal_of(game, Pass{}), "game-over");
}

TEST(SaintsEnd, OrAfterTheFinalTurnsThatFollowTheLastDraw) {
  for (const auto& [rules, passes] :
       {std::pair("final-turns=2", 1 + 4), {"final-turns=0", 1}, {"final-turns=3", 1 + 6}}) {
    Game game = game_of("Lantern", rules);
    game.apply(TurnDraw{});
    int passed = 0;
    for (; !game.ending(); ++passed) game.apply(Pass{});
    EXPECT_EQ(passed, passes) << rules;
    EXPECT_EQ(game.ending(), Ending::final_turns);
  }
}

TEST(SaintsEnd, OrByAgreementOnceTheDeckIsEmpty) {
  Game game = game_of("Lantern");
  EXPECT_EQ(testing::error_of([&] { game.stop(); }).code, "not-over");
  game.apply(TurnDraw{});
  for (int turn = 0; turn < 20; ++turn) game.apply(Pass{});
  EXPECT_EQ(game.ending(), std::nullopt);
  game.stop();
  EXPECT_EQ(game.ending(), Ending::agreed);
  EXPECT_EQ(refusal_of(game, Pass{}), "game-over");
}

TEST(SaintsSeating, SplitsAGroupIntoTheFewestEvenTables) {
  for (std::size_t size = fewest_players; size < 40; ++size) {
    std::vector<Player> group;
    while (group.size() < size) group.push_back({.name = std::to_string(group.size())});
    const std::vector<Table> tables = seat(group);
    std::size_t seated = 0;
    for (const Table& table : tables) seated += table.players.size();
    EXPECT_EQ(seated, size);
    EXPECT_EQ(tables.size(), (size + 3) / 4);
    EXPECT_LE(tables.front().players.size() - tables.back().players.size(), 1);
  }
}

struct RandomSaints {
  Game game;

  bool over() const { return game.ending().has_value(); }
  std::vector<Move> legal_moves() const { return game.legal_moves(); }
  void apply(const Move& move) { game.apply(move); }

  std::vector<std::string> cards() const {
    std::vector<std::string> names;
    for (const auto& left : game.deck()) names.push_back(left->name);
    for (const Player& player : game.players()) {
      for (const Card& held : player.hand.cards()) names.push_back(held.name);
    }
    return names;
  }

  void check() const {
    for (const Player& player : game.players())
      EXPECT_TRUE(std::is_sorted(player.hand.cards().begin(), player.hand.cards().end()));
    EXPECT_TRUE(!over() || game.deck().empty());
  }
};

TEST(SaintsRandomPlay, HoldsTheInvariants) {
  const history::Catalog catalog(history::parse_stacks("A4 B3 C2 D3 E5 F1 G4 H2 I3 J4 K3 L4 R5"));
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    Table table;
    while (table.players.size() < 2 + seed % 3) {
      const std::string name = std::to_string(table.players.size());
      table.players.push_back({.name = name, .role = history::Role{name}});
    }
    deal(table, catalog, Seed{seed});
    HouseRules rules = testing::house_rules_of(seed % 2 == 0 ? "" : "trade-completed=false");
    // Random players would never complete every stack.
    rules.set("final-turns=2");
    testing::play_at_random(RandomSaints{{table.players, {table.deck.begin(), table.deck.end()}, rules}},
                            Seed{seed}, 100);
  }
}

}  // namespace
}  // namespace steward::saints
