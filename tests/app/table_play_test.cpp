#include "app/revival/table_play.hpp"

#include <gtest/gtest.h>

#include "app/revival/decks.hpp"
#include "base/prose.hpp"
#include "support/errors.hpp"

namespace steward::app {
namespace {

using revival::Format;
using testing::error_of;
using testing::mentions;
using tournament::Score;

const std::string cases = "tests/fixtures/cases/";

Catalogs case_cards() {
  return Catalogs({cases + "catalog.yaml"});
}

formats::TextFile case_sheet(const std::string& name) {
  return formats::read_text(cases + "sheets/" + name + ".yaml");
}

tournament::RegisteredDeck registered(const std::string& path, Catalogs catalogs, Format format) {
  return register_deck(read_deck_file({path}), catalogs.cards(Game::revival), format, {}).deck;
}

TableSetting sample_table(Format format, const std::string& first, const std::string& second) {
  const auto deck = [&](const std::string& name) {
    return registered("decks/" + std::string(revival::format_names[format]) + '/' + name + ".txt",
                      Catalogs({sample_catalog}), format);
  };
  return {.seats = {{{"Ada", deck(first)}, {"Ben", deck(second)}}}, .format = format};
}

TEST(RefereeTable, GivesTheScoreInTheOrderOfTheSeats) {
  Catalogs catalogs = case_cards();
  const formats::TextFile sheet = case_sheet("basic");
  EXPECT_EQ(referee_table(sheet, {.seats = {{{"red"}, {"BLUE"}}}}, catalogs).score, (Score{2, 1, 0}));
  const RefereedMatch result = referee_table(sheet, {.seats = {{{"Blue"}, {"Red"}}}}, catalogs);
  EXPECT_EQ(result.score, (Score{1, 2, 0}));
  EXPECT_EQ(result.sheet, sheet.text);
  EXPECT_FALSE(result.invented);
}

TEST(RefereeTable, RefusesAnotherTablesSheet) {
  Catalogs catalogs = case_cards();
  const auto code = [&](const TableSetting& setting) {
    return error_of([&] { referee_table(case_sheet("basic"), setting, catalogs); }).code;
  };
  EXPECT_EQ(code({.seats = {{{"Red"}, {"Green"}}}}), "wrong-players");
  EXPECT_EQ(code({.seats = {{{"Red"}, {"Blue"}}}, .format = Format::competitive}), "format-mismatch");
}

TEST(RefereeTable, ChecksOwnershipAgainstTheRegisteredDeck) {
  Catalogs catalogs = case_cards();
  const TableSetting setting{
      .seats = {{{"Blue"}, {"Red", registered(cases + "decks/basic.txt", case_cards(), Format::basic)}}}};
  const Diagnostic error = error_of([&] { referee_table(case_sheet("basic"), setting, catalogs); });
  EXPECT_TRUE(mentions(error.message, "Red's deck has no Dry Valley"));
}

TEST(RefereeTable, StoredCardsOutrankTodaysCatalog) {
  Catalogs catalogs = case_cards();
  TableSetting setting{
      .seats = {{{"Red", registered(cases + "decks/competitive.txt", case_cards(), Format::competitive)},
                 {"Blue"}}},
      .format = Format::competitive};
  std::string& cards = setting.seats[0].deck->cards;
  cards.replace(cards.find("value: 1", cards.find("name: Coin Jar")), 8, "value: 0");
  formats::TextFile sheet = case_sheet("competitive");
  sheet.text = replace_all(sheet.text, "booster: Compass",
                           "booster: Compass\n        adjustment: {impact: -3, reason: x}");
  EXPECT_TRUE(mentions(error_of([&] { referee_table(sheet, setting, catalogs); }).message, "of 24 Impact"));
}

TEST(RefereeTable, SettlesALevelKnockoutMatchOnTotals) {
  Catalogs catalogs = case_cards();
  TableSetting setting{.seats = {{{"Blue"}, {"Red"}}}, .format = Format::competitive};
  EXPECT_EQ(referee_table(case_sheet("competitive"), setting, catalogs).tiebreak_winner, std::nullopt);
  setting.decider = Seed{1};
  const RefereedMatch result = referee_table(case_sheet("competitive"), setting, catalogs);
  EXPECT_EQ(result.score, (Score{1, 1, 1}));
  EXPECT_EQ(result.tiebreak_winner, 1);
  EXPECT_TRUE(mentions(result.remarks.front(), "Red wins on value of Resources, 35 to 33"));

  formats::TextFile two_games = case_sheet("competitive");
  two_games.text.resize(two_games.text.rfind("  - field_event"));
  EXPECT_EQ(error_of([&] { referee_table(two_games, setting, catalogs); }).code, "unfinished");
  EXPECT_EQ(referee_table(two_games, setting, catalogs, {.at_time = true}).tiebreak_winner, 1);
}

TEST(SimulateTable, WritesASheetThatResolvesWithoutACatalog) {
  Catalogs none({});
  for (const TableSetting& setting : {sample_table(Format::basic, "good-company", "first-deck"),
                                      sample_table(Format::competitive, "heroes", "storm-front")}) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
      const RefereedMatch result = simulate_table(setting, Seed{seed});
      EXPECT_TRUE(result.invented);
      EXPECT_EQ(simulate_table(setting, Seed{seed}).sheet, result.sheet);
      EXPECT_EQ(referee_table({"sheet", result.sheet}, setting, none).score, result.score);
    }
  }
}

TEST(SimulateTable, DrawsAnAnnouncedLotBetweenEqualDecks) {
  TableSetting setting = sample_table(Format::basic, "bargains", "bargains");
  setting.decider = Seed{42};
  int lots = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const RefereedMatch result = simulate_table(setting, Seed{seed});
    EXPECT_EQ(result.tiebreak_winner.has_value(), result.score.wins1 == result.score.wins2);
    if (!result.tiebreak_winner) continue;
    ++lots;
    EXPECT_TRUE(mentions(result.remarks.at(0), "by a random draw. Its seed is 42."));
  }
  EXPECT_GT(lots, 0);
}

TEST(SimulateTable, NamesThePlayerWhoseDeckCannotBePlayed) {
  TableSetting setting = sample_table(Format::basic, "bargains", "showtime");
  const auto refusal = [&] { return error_of([&] { simulate_table(setting, Seed{1}); }).message; };
  std::string& list = setting.seats[1].deck->list;
  list = replace_all(list, "1 Reed Marshes", "1 Saffron Plains");
  EXPECT_TRUE(mentions(refusal(), "Ben's match cannot be played automatically: it has fewer than 3"));
  list = replace_all(list, "1 Cook", "1 Juggler");
  EXPECT_TRUE(mentions(refusal(), "Juggler"));
  setting.seats[1].deck->cards.clear();
  EXPECT_TRUE(mentions(refusal(), "without a catalog"));
  setting.seats[0].deck.reset();
  EXPECT_TRUE(mentions(refusal(), "Ada's match cannot be played automatically: no deck"));
}

}  // namespace
}  // namespace steward::app
