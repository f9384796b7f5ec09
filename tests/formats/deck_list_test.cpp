#include "formats/decks/deck_list.hpp"

#include <fmt/format.h>

#include "base/random.hpp"
#include "formats/tables/csv.hpp"
#include "formats/yaml.hpp"
#include "support/deck_lists.hpp"
#include "support/errors.hpp"
#include "support/tables.hpp"

namespace steward::formats {
namespace {

using namespace steward::testing;
using revival::Catalog;

// "2 Well | 1 Rice <resource>": the type is the one that the list gives, where it gives just one.
std::string cards_of(const TextFile& file, const Catalog& catalog) {
  Diagnostics found;
  std::vector<std::string> cards;
  for (const revival::ListedCard& card : read_deck_list(file, catalog, found).cards) {
    const auto type = card.said.only();
    cards.push_back(fmt::format("{} {}{}", card.copies, card.name,
                                type && !card.id ? fmt::format("<{}>", revival::card_types[*type]) : ""));
  }
  return join(cards, " | ");
}

void expect_with_and_without_catalog(std::initializer_list<const char*> texts, const std::string& cards,
                                     const char* name = "deck.txt") {
  for (const char* text : texts) {
    EXPECT_EQ(cards_of({name, text}, case_catalog()), cards) << text;
    EXPECT_EQ(cards_of({name, text}, {}), cards) << "without a catalog: " << text;
  }
}

std::string bare(const char* text, const char* name = "deck.txt") {
  return cards_of({name, text}, {});
}

std::string known(const char* text) {
  return cards_of({"deck.txt", text}, case_catalog());
}

Diagnostics remarks_on(const std::string& text, const Catalog& catalog = {}) {
  Diagnostics found;
  read_deck_list({"deck.txt", text}, catalog, found);
  return found;
}

TEST(TypedList, ReadsACountWhereverItStands) {
  expect_with_and_without_catalog(
      {"2 Well",  "2x Well",   "2X Well",         "2 x Well",    "2×Well",       "2 × Well",   "x2 Well",
       "2xWell",  "2* Well",   "2 - Well",        "2: Well",     "(2) Well",     "[2] Well",   "2\tWell",
       "02 Well", "Well x2",   "Well x 2",        "Well ×2",     "Well×2",       "Well 2x",    "Well (2)",
       "Well(2)", "Well (x2)", "Well [2]",        "Well: 2",     "Well - 2",     "Well = 2",   "Well, 2",
       "Well\t2", "Well - x2", "Well (2 copies)", "2\u00A0Well", "\u200B2 Well", "Well\nWell", "2 \"Well\"",
       "2 Well,", "2 Well;;",  "2.0 Well",        "２\u3000Well"},
      "2 Well");
}

TEST(TypedList, TakesAFaintCountOnlyForAKnownCard) {
  EXPECT_EQ(known("Well 2\n2Rice\nDesks:2"), "2 Well | 2 Rice | 2 Desks");
  EXPECT_EQ(bare("Psalm 23\nJohn 3:16\n4x4 Truck\n2 X-Ray\n2 Xylophones\nBox 2\nWell #2"),
            "1 Psalm 23 | 1 John 3:16 | 1 4x4 Truck | 2 X-Ray | 2 Xylophones | 1 Box 2 | 1 Well #2");
}

TEST(TypedList, ReadsCountsInWordsAndLinesFromAChat) {
  expect_with_and_without_catalog({"2 copies of Well", "2 Well\n\nSent from my iPhone", "2 _Well_"},
                                  "2 Well");
  for (const char* text : {"Two Well", "2 of Well", "2 *Well*", "2 Well 💧", "Well x2!", "1 Well; Well"})
    EXPECT_EQ(known(text), "2 Well") << text;
  EXPECT_EQ(bare("Seven Seas\nRice\n2 of Hearts"), "1 Seven Seas | 1 Rice | 2 of Hearts");
  EXPECT_EQ(bare("Format: Basic, 30 cards\nMy Resources\nRice"), "1 Rice<resource>");
}

TEST(TypedList, NumbersBehindAreCountsIfThatMakesAWholeDeck) {
  EXPECT_EQ(bare("Well 20\nScout 1\n12 Baskets 9"), "20 Well | 1 Scout | 9 12 Baskets");
  EXPECT_EQ(bare("Psalm 11\nRice\n28 Well"), "1 Psalm 11 | 1 Rice | 28 Well");
  EXPECT_EQ(bare("Format: basic\nPsalm 12\nRice\n27 Well"), "1 Psalm 12 | 1 Rice | 27 Well");
  EXPECT_EQ(codes(remarks_on("Well 20\nRice 9"), Severity::note), "count-or-name");
}

TEST(TypedList, TheOnlyCountInAListMayBeAName) {
  std::string text = "12 Baskets\n";
  for (int line = 0; line < 29; ++line) text += "Well\n";
  EXPECT_EQ(codes(remarks_on(text)), "count-or-name");
  EXPECT_EQ(bare(text.c_str()), "1 12 Baskets | 29 Well");
}

TEST(TypedList, ATypeMayFollowTheName) {
  for (const char* text : {"2 Sugar (Power-Up)", "2 Sugar [power-up]", "2 Sugar - Power-Up",
                           "Sugar (Power-Up) x2", "Sugar x2 (Power-Up)", "Sugar (Power-Up) (2)"}) {
    EXPECT_EQ(bare(text), "2 Sugar<power-up>") << text;
    EXPECT_EQ(known(text), "2 Sugar") << text;
  }
}

TEST(TableList, AHeaderMayHaveNamesBesideColumnsThatAreNotRead) {
  expect_with_and_without_catalog({"Card,Notes\nWell,borrowed\nWell,", "Value;Name\n12;Well\n12;Well",
                                   "Card,In deck,Owned\nWell,2,4", "Card,Anzahl\nWell,2"},
                                  "2 Well", "deck.csv");
  EXPECT_EQ(codes(remarks_on("Card,Value\nWell,12"), Severity::note), "unused-column");
}

TEST(TableList, EachTypeMayHaveAColumn) {
  EXPECT_EQ(bare("Locations;Resources;Notes\nBay;Rice;new"), "1 Bay<location> | 1 Rice<resource>");
  EXPECT_EQ(codes(remarks_on("Locations;Resources;Notes\nBay;Rice;new"), Severity::note), "unused-column");
  EXPECT_EQ(
      bare("Sam's cards,,\nFormat,basic,\nLocations,,Resources (3)\nBay,Odd,2 Rice\nHill,,\"Pens, Paper\""),
      "1 Bay<location> | 1 Hill<location> | 1 Odd | 2 Rice<resource> | 1 Pens, Paper<resource>");
}

TEST(TypedList, BulletsAndNumberingAreNotCounts) {
  expect_with_and_without_catalog({"- Well", "-Well", "* Well", "• Well", "– Well", "◦ Well", "✅ Well",
                                   "\uF0B7\tWell", "3. Well", "3) Well", "3.Well", "- [ ] Well", "[x] Well",
                                   "> Well", "**Well**", "Well # borrowed", "Well // borrowed", "  Well  "},
                                  "1 Well");
  expect_with_and_without_catalog({"3. 2x Well", "- 2 Well", "3. Well (2)", "1. 2 Well"}, "2 Well");
  EXPECT_EQ(bare("-2 Well\n-1 Rice\n-1 Desks"), "2 Well | 1 Rice | 1 Desks");
}

TEST(DeckList, CountsThatRunDownTheListAreLineNumbers) {
  std::string text = "#,Card\n";
  for (int number = 1; number <= 12; ++number) text += fmt::format("{},Well\n", number);
  EXPECT_EQ(bare(text.c_str()), "12 Well");
  EXPECT_EQ(bare("1 Well\n2 Well\n3 Well"), "6 Well");
}

TEST(DeckList, ANumberAloneIsNoCard) {
  EXPECT_EQ(codes(remarks_on("Well\n2\nRice"), Severity::warning), "missing-name");
  EXPECT_EQ(codes(remarks_on("name,count\n,2\nRice,1")), "missing-name");
  EXPECT_TRUE(remarks_on("name,count\nRice,2\n,2").empty());
}

TEST(TypedList, ANameMayStartWithANumber) {
  EXPECT_EQ(known("12 Baskets\n- 12 Baskets\n3. 12 baskets\n2 12 Baskets\n12 Baskets x2"), "7 12 Baskets");
  EXPECT_EQ(bare("12 Baskets x2"), "2 12 Baskets");
  EXPECT_EQ(known("1 2 Baskets"), "1 2 Baskets");
  EXPECT_EQ(known("2 12 Basket"), "2 12 Basket");
}

TEST(TypedList, SpellingsOfOneNameAddUp) {
  EXPECT_EQ(known("Children’s Bibles\nCHILDREN'S  BIBLES\nChildren´s Bibles"), "3 Children's Bibles");
  EXPECT_EQ(known("first aid kit\nFirst–Aid Kit\nCafe Tent\nCafe\u0301 Tent"),
            "2 First-Aid Kit | 2 Café Tent");
}

TEST(TypedList, HeadingsGiveTypes) {
  for (const char* heading :
       {"Power-Ups", "POWER UPS:", "## Power-up cards", "// powerups", "**Power-Ups:**",
        "== Power-Ups ==", "[Power-Ups]", "Power-Ups (1)", "Power-Ups: 1", "1 Power-Up", "5. Power-Ups",
        "Power-Ups,,", "Power-Ups (all of them):", "Power-Ups (1 card):", "Power-Ups:  # all of them"}) {
    EXPECT_EQ(bare(fmt::format("{}\nSugar", heading).c_str()), "1 Sugar<power-up>") << heading;
  }
  EXPECT_EQ(bare("Partners, Champions and Legends:\nAda\n## Spare\nBo"), "1 Ada | 1 Bo");
}

TEST(TypedList, ALineMayGiveItsOwnType) {
  for (const char* line :
       {"2 Resource: Bibles", "Resource: 2 Bibles", "Resources: Bibles x2", "2 Bibles (Resource)",
        "2 Bibles - Resource", "Bibles,2,resource", "Resource;Bibles;2", "- 2x Resource: Bibles"}) {
    EXPECT_EQ(bare(line), "2 Bibles<resource>") << line;
  }
  EXPECT_EQ(bare("Action: Car Wash\nBucket"), "1 Car Wash<action> | 1 Bucket");
  EXPECT_EQ(bare("Locations\nBay\nAction: Car Wash\nBucket"),
            "1 Bay<location> | 1 Car Wash<action> | 1 Bucket");
  EXPECT_EQ(bare("Location 2: Bay"), "1 Bay<location>");
  EXPECT_EQ(bare("1 Resource: 12 Baskets"), "1 12 Baskets<resource>");
}

TEST(TypedList, SeveralCardsMayShareALine) {
  EXPECT_EQ(known("Resources: 2 Well, Pens, Paper, Rice x3"), "2 Well | 1 Pens, Paper | 3 Rice");
  EXPECT_EQ(known("Well, 2 Rice"), "1 Well | 2 Rice");
  EXPECT_EQ(bare("Resource: Pens, Paper"), "1 Pens, Paper<resource>");
  EXPECT_EQ(bare("Resources: Well, \"Pens, Paper\""), "1 Well<resource> | 1 Pens, Paper<resource>");
  EXPECT_EQ(codes(remarks_on("Resources: Pens, Paper"), Severity::note), "several-cards");
}

TEST(TypedList, ACountWithoutNamesStandsForItsCards) {
  for (const char* line :
       {"Resources: 19", "19 Resources", "Resources (19)", "19 resource cards", "Resources,19",
        "Resources x19", "Resources - 19", "Resources 19", "- Resources: 19"}) {
    EXPECT_EQ(bare(line), "19 <resource>") << line;
  }
  EXPECT_EQ(bare("# 19 Resources"), "");
  EXPECT_EQ(known("19 Resources\nScout"), "1 Scout | 19 <resource>");
}

TEST(TypedList, HoldsItsOwnCountsAgainstItsCards) {
  EXPECT_TRUE(remarks_on("Resources (3)\n2 Well\n1 Rice\nTotal: 3").empty());
  EXPECT_EQ(codes(remarks_on("Resources (4)\n2 Well\n1 Rice\nTotal: 4"), Severity::warning),
            "count-mismatch");
  EXPECT_EQ(codes(remarks_on("2 Well\n1 Rice\n4 cards"), Severity::warning), "count-mismatch");
  EXPECT_TRUE(mentions(words_of(remarks_on("12 Baskets\n2 Well\nTotal: 3")), "`1 12 Baskets`"));
  EXPECT_TRUE(mentions(words_of(remarks_on("12 Baskets\n29 Well")), "`1 12 Baskets`"));
}

TEST(TypedList, NoLineGoesWithoutAWord) {
  for (const char* line : {"Sam's deck", "Date: Saturday", "Extras:", "0 Well", "Card name"}) {
    const Diagnostics remarks = remarks_on(fmt::format("{}\nRice", line));
    ASSERT_EQ(remarks.count(Severity::note), 1) << line;
    EXPECT_EQ(remarks.begin()->place.line, 1);
    EXPECT_EQ(bare(fmt::format("{}\nRice", line).c_str()), "1 Rice");
  }
  EXPECT_EQ(codes(remarks_on("Sam\n\n30 Rice", case_catalog()), Severity::warning), "not-counted");
  EXPECT_EQ(known("Sam\n\n29 Rice"), "29 Rice");
  EXPECT_EQ(codes(remarks_on("Locations\nScout", case_catalog()), Severity::note), "wrong-heading");
}

TEST(TypedList, ALineThatIsNeitherCardNorHeadingIsNeverCounted) {
  for (const char* line :
       {"Thanks for checking this", "Thank you!", "Hi Mrs Lee,", "Deck built on 12 March 2026", "2026-03-12",
        "30 cards (min 30)", "Main deck: 30", "SB: 2 Desks", "Reserve:\n2 Desks", "SideBoard: 2 cards",
        "Is this ok?", "See you on Saturday", "God bless", "3 of these are borrowed", "sam@example.org",
        "https://example.org/deck/12", "Sam's Saturday Deck", "\nSam", "Thanks,\nSam"}) {
    const std::string text = fmt::format("Scout\nRice\n2 Well\n{}", line);
    EXPECT_EQ(bare(text.c_str()), "1 Scout | 1 Rice | 2 Well") << line;
    EXPECT_EQ(known(text.c_str()), "1 Scout | 1 Rice | 2 Well") << line;
    EXPECT_FALSE(remarks_on(text).empty() || remarks_on(text).has_errors()) << line;
  }
  EXPECT_EQ(bare("Sideboard: 2 cards\nRice\nWell"), "1 Rice | 1 Well");
}

TEST(TypedList, ANameThatSoundsLikeTalkIsStillACard) {
  EXPECT_EQ(bare("Deck Chairs\nLove Your Neighbour\nChange of Heart\n1 Thank You"),
            "1 Deck Chairs | 1 Love Your Neighbour | 1 Change of Heart | 1 Thank You");
  EXPECT_EQ(bare("Scout\n\nRice\n\nWell"), "1 Scout | 1 Rice | 1 Well");
}

TEST(TypedList, AmongCardsWithCountsALineWithoutOneIsNamedAndNotCounted) {
  EXPECT_EQ(bare("2 Well\nPastor Jo\n3 Rice"), "2 Well | 3 Rice");
  EXPECT_EQ(bare("Sam\n1 Well\n1 Rice\n1 Desks\nMum"), "1 Well | 1 Rice | 1 Desks");
  EXPECT_TRUE(mentions(words_of(remarks_on("2 Well\nPastor Jo\n3 Rice")), "\"Pastor Jo\" was not counted"));
  EXPECT_EQ(bare("Action\nCar Wash\nResources\n2 Well"), "1 Car Wash<action> | 2 Well<resource>");
  EXPECT_EQ(known("2 Well\nRice"), "2 Well | 1 Rice");
}

TEST(TypedList, ASetANumberOrAValueMayFollowTheName) {
  expect_with_and_without_catalog(
      {"2 Rice (FL1) 11", "2x Rice [FL1] #11", "1 Rice (FL1) 11\n1 Rice (FL2) 3 *F*"}, "2 Rice");
  EXPECT_EQ(known("1 Scout (3)"), "1 Scout");
}

TEST(TypedList, ANumberInBracketsMayBeACountOrTheValue) {
  for (const Catalog& catalog : {Catalog(), case_catalog()}) {
    const Diagnostics found = remarks_on("Scout (3)\n29 Well", catalog);
    EXPECT_EQ(codes(found), "count-or-value");
    EXPECT_TRUE(mentions(words_of(found), "write `1 Scout` or `3 Scout`"));
  }
  EXPECT_TRUE(remarks_on("Scout (3)\n27 Well").empty());
  EXPECT_EQ(codes(remarks_on("Scout (3)\n27 Well", case_catalog()), Severity::warning), "count-or-value");
}

TEST(TypedList, CommasSeparateCardsUnlessTheyMayBePartOfOneName) {
  EXPECT_EQ(bare("Versatile: Water, Food"), "1 Water<versatile> | 1 Food<versatile>");
  EXPECT_EQ(bare("Location: A, B, C"), "1 A<location> | 1 B<location> | 1 C<location>");
  EXPECT_EQ(codes(remarks_on("Partner: Ada, Bo"), Severity::note), "several-cards");
}

TEST(TypedList, RefusesWhatIsNoCount) {
  for (const char* line : {"-2 Well", "1.5 Well"}) {
    EXPECT_EQ(error_of([&] { known(line); }).code, "bad-count") << line;
  }
  EXPECT_EQ(known("999 Well"), "999 Well");
  for (const std::string& line :
       std::vector<std::string>{"1000 Well", "Well x99999999999999999999", std::string(201, 'a')}) {
    const Diagnostic cause = error_of([&] { known(("Rice\n" + line).c_str()); });
    EXPECT_EQ(cause.code, "limit");
    EXPECT_EQ(cause.place, (Place{"deck.txt", 2}));
  }
  EXPECT_TRUE(mentions(error_of([] { bare("Format: basik"); }).fix.text(), "did you mean basic?"));
  EXPECT_EQ(error_of([] { bare("Format: basic\nFormat: competitive"); }).place.line, 2);
}

TEST(TableList, ReadsAnySpreadsheet) {
  expect_with_and_without_catalog(
      {"name,count\nWell,2\n\"Pens, Paper\",1", "Qty;Card Name\n2,0;Well\n;\n1;Pens, Paper\n3;Total",
       "My cards\n\nCARD\tCOPIES\tNotes\nWell\t2x\tshiny\nPens, Paper\t\t", "Well,2\n\"Pens, Paper\",1",
       "2;Well\n1;Pens, Paper", "\"Well\",\"2\"\n\"Pens, Paper\"", "Well,2\nPens, Paper, 1",
       "| Card | Count |\n|---|---|\n| Well | 2 |\n| Pens, Paper | 1 |"},
      "2 Well | 1 Pens, Paper", "deck.csv");
  EXPECT_EQ(bare("type,name,count\nResource,12 Baskets,\nLocations,,3"),
            "1 12 Baskets<resource> | 3 <location>");
  EXPECT_EQ(bare("name,count\nLocations,\nBay,1"), "1 Bay<location>");
  EXPECT_EQ(error_of([] { bare("name,count\nWell,two"); }).code, "bad-count");
}

TEST(TableList, FindsTheFormatAboveTheHeader) {
  for (const char* text :
       {"Format: competitive,\nname,count\nWell,2", "Format,competitive\nname,count\nWell,2",
        "Competitive\nWell,2", "name,count,format\nWell,2,Competitive"}) {
    Diagnostics found;
    EXPECT_EQ(read_deck_list({"deck.csv", text}, {}, found).format, revival::Format::competitive) << text;
    EXPECT_TRUE(found.empty()) << words_of(found);
  }
}

TEST(YamlList, ReadsEveryShape) {
  expect_with_and_without_catalog(
      {"cards: [2 Well, Rice]", "deck: {format: basic, cards: [2 Well, Rice]}", "cards: {Well: 2, Rice: 1}",
       "cards:\n- Well: 2\n- Rice", "- Well x2\n- Rice", "format: basic\nWell: 2\nRice: 1",
       "cards:\n- {name: Well, count: 2}\n- {card: Rice}", "2 Well\n1 Rice", "cards: |\n  2 Well\n  Rice\n",
       "cards: [&w Well, *w, Rice]", R"({"cards": [{"name": "Well", "qty": 2}, "Rice"]})"},
      "2 Well | 1 Rice", "deck.yaml");
  EXPECT_EQ(bare("locations: 3\ncards:\n  resources: {Well: 2}\nfield_events: [Rain]", "deck.yml"),
            "3 <location> | 2 Well<resource> | 1 Rain<field-event>");
  EXPECT_EQ(bare("format: basic\ncards: {Well: 2}", "<stdin>"), "2 Well");
  EXPECT_TRUE(
      mentions(error_of([] { bare("fromat: basic\ncards: [Well]", "deck.yaml"); }).fix.text(), "format"));
  EXPECT_EQ(error_of([] { cards_of(read_text("tests/fixtures/cases/catalog.yaml"), {}); }).code,
            "not-a-deck");
}

TEST(DeckList, EveryNameSurvivesEveryForm) {
  CardSet set = case_cards();
  for (const char* name :
       {"Baskets",           "2 Baskets",   "Psalm 23", "Well #2",     "#1 Fan",   "Go // Stop",
        "Mission: Possible", "4x4",         "Total",    "Action: Now", "\"Hope\"", "=Sum",
        "Ready; Set",        "3. John",     "Yes",      "Null",        "Box (2)",  "A | B",
        "1000 Bibles",       "Deck Chairs", "井戸",     "X-Ray x2",    "Cards"}) {
    set.cards.push_back({name, "power-up"});
  }
  const Catalog catalog(set);
  for (const CardRecord& card : set.cards) {
    const std::string& name = card.name;
    const std::string scalar = yaml_scalar(name);
    for (const TextFile& file :
         std::vector<TextFile>{{"a.txt", "3 " + name},
                               {"a.txt", "3x " + name + " # a remark"},
                               {"a.txt", name + " x3"},
                               {"a.txt", fmt::format("{0}\n- {0}\n7. {0}", name)},
                               {"a.csv", csv_of({{"name", "count"}, {name, "3"}})},
                               {"a.csv", csv_of({{"count", "type", "card"}, {"3", card.type, name}})},
                               {"a.csv", csv_of({{name, "3"}})},
                               {"a.yaml", fmt::format("cards: [{0}, {0}, {0}]", scalar)},
                               {"a.yaml", fmt::format("cards: {{{}: 3}}", scalar)},
                               {"a.yaml", fmt::format("cards: [{{name: {}, count: 3}}]", scalar)}}) {
      EXPECT_EQ(cards_of(file, catalog), "3 " + name) << file.text;
    }
  }
}

TEST(DeckList, AnyTextIsReadOrRefused) {
  const std::vector<std::string> pieces{"Well", "2",    "x",     " ", "\n", ",",  ";",         ":",     "-",
                                        "(",    ")",    "\"",    "#", "•",  "\t", "Resources", "Total", ".",
                                        "|",    "name", "count", "[", "]",  "*",  "="};
  Random random(Seed{1});
  for (int trial = 0; trial < 5000; ++trial) {
    std::string text;
    for (std::size_t left = random.below(12); left > 0; --left) text += random.pick(pieces);
    try {
      Diagnostics found;
      const auto list = read_deck_list({trial % 5 == 0 ? "a.yaml" : "a.txt", text},
                                       trial % 2 == 0 ? case_catalog() : Catalog(), found);
      for (const auto& card : list.cards) ASSERT_TRUE(card.copies > 0 && !card.lines.empty()) << text;
    } catch (const Error& error) {
      ASSERT_FALSE(error.cause().place.file.empty() || error.cause().fix.empty()) << text;
    }
  }
}

}  // namespace
}  // namespace steward::formats
