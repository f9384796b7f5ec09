#include "rules/revival/deck_rules.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "support/deck_lists.hpp"
#include "support/errors.hpp"
#include "support/house_rules.hpp"

namespace steward::revival {
namespace {

using namespace steward::testing;

app::CheckedDeck check(const std::string& text, const Catalog& catalog = case_catalog(),
                       const char* rule = "") {
  return app::check_deck({"deck.txt", text}, catalog, std::nullopt, house_rules_of(rule));
}

// A worked case with some lines changed, and all that must follow from the change.
struct Change {
  const char* name;
  const char* list;
  std::vector<Edit> edits;
  const char* errors;
  const char* warnings = "";
  const char* says = "";
  const char* rule = "";
};

std::ostream& operator<<(std::ostream& out, const Change& change) {
  return out << change.name;
}

class DeckChange : public ::testing::TestWithParam<Change> {};

TEST_P(DeckChange, GivesExactlyTheseFaults) {
  const Change& change = GetParam();
  const auto checked = check(case_list(change.list, change.edits), case_catalog(), change.rule);
  EXPECT_EQ(codes(checked.diagnostics), change.errors) << words_of(checked.diagnostics);
  EXPECT_EQ(codes(checked.diagnostics, Severity::warning), change.warnings);
  EXPECT_TRUE(mentions(words_of(checked.diagnostics), change.says));
  EXPECT_EQ(checked.verdict, *change.errors == '\0' ? DeckVerdict::legal : DeckVerdict::illegal);
}

std::string name_of(const ::testing::TestParamInfo<Change>& info) {
  return info.param.name;
}

// clang-format off
std::vector<Change> basic_changes() {
  return {
    {"None", "basic", {}, ""},
    {"OneShort", "basic", {{"2 Well", "1 Well"}}, "deck-size", "", "29 cards: add 1 Resource"},
    {"TwoOver", "basic", {{"2 Well", "4 Well"}}, "deck-size", "", "32 cards: take out 2 Resources"},
    {"HouseSize", "basic", {{"2 Well", "4 Well"}}, "", "", "", "deck-size=32"},
    {"HouseSizeMissed", "basic", {}, "deck-size", "", "add 2 Resources", "deck-size=32"},
    {"LocationTwice", "basic", {{"Harbour City", "river delta"}}, "duplicate-location", "", "lines 2 and 4"},
    {"LocationTwiceOnALine", "basic", {{"1 High Plateau\n1", "2"}}, "duplicate-location"},
    {"FourthLocationRepeats", "basic", {{"Desks", "River Delta"}}, "duplicate-location"},
    {"TwoLocations", "basic", {{"Harbour City", "Rice"}}, "location-count", "", "add 1 Location"},
    {"FourLocations", "basic", {{"Desks", "Dry Valley"}}, "location-count", "", "take out 1 Location"},
    {"OneCharacter", "basic", {{"Singer", "Rice"}}, ""},
    {"ThreeCharacters", "basic", {{"Desks", "Scout"}}, ""},
    {"NoCharacter", "basic", {{"Singer", "Rice"}, {"Scout", "Rice"}}, "character-count"},
    {"FourCharacters", "basic", {{"2 Well", "2 Baker"}}, "character-count"},
    {"ManyPartners", "basic", {{"2 Well", "2 Boat Builders"}}, ""},
    {"NoPartner", "basic", {{"1 Clean Water Crew\n1 Boat Builders\n1 Book Carriers", "3 Rice"}}, ""},
    {"NoAction", "basic", {{"1 Lemonade Stand\n1 Lemons\n1 Sugar", "3 Rice"}}, "action-count"},
    {"SecondActionNeedsNoPowerUps", "basic", {{"Desks", "Car Wash"}}, "action-count"},
    {"PowerUpMissing", "basic", {{"Sugar", "Rice"}}, "missing-power-up", "", "add 1 Sugar"},
    {"ShortByThePowerUp", "basic", {{"1 Sugar\n", ""}}, "deck-size missing-power-up", "", "the size will be right"},
    {"SparePowerUp", "basic", {{"Desks", "Bucket"}}, "", "unused-power-up"},
    {"Silver", "basic", {{"Desks", "Silver Scout"}}, "competitive-only"},
    {"GoldAsOnlyCharacter", "basic", {{"Singer", "Gold Singer"}, {"Scout", "Rice"}}, "competitive-only"},
    {"Booster", "basic", {{"Desks", "Compass"}}, "competitive-only"},
    {"Champion", "basic", {{"Desks", "River Doctor"}}, "competitive-only"},
    {"Legend", "basic", {{"Desks", "Mountain Teacher"}}, "competitive-only"},
    {"SuperAction", "basic", {{"1 Lemonade Stand\n1 Lemons\n1 Sugar", "1 Fun Run\n2 Rice"}}, "competitive-only"},
    {"ChangeOfPlans", "basic", {{"Desks", "Rain Day"}}, "competitive-only"},
    {"Versatile", "basic", {{"Desks", "Any Water"}}, "competitive-only"},
    {"Disaster", "basic", {{"Desks", "Drought"}}, "competitive-only"},
    {"FieldEvent", "basic", {{"1 Desks", "1 Desks\n1 Quiet Day"}}, "competitive-only"},
    {"CopiesWithinLimit", "basic", {}, "", "", "", "max-copies=2"},
    {"CopiesOverSeveralLines", "basic", {{"Desks", "WELL"}}, "max-copies", "", "lines 13 and 23", "max-copies=2"},
    {"MisspeltLocation", "basic", {{"River Delta", "River Detla"}}, "unknown-card", "", "did you mean River Delta?"},
    {"MisspeltPowerUp", "basic", {{"Sugar", "Suger"}}, "unknown-card"},
    {"MisspeltAction", "basic", {{"Lemonade", "Lemonaid"}}, "unknown-card"},
    {"MisspeltNumberedName", "basic", {{"1 12 Baskets", "12 Basket"}}, "unknown-card", "", "did you mean 12 Baskets?"},
    {"RemarkInBrackets", "basic", {{"2 Well", "Well x2 (borrowed)"}}, "unknown-card", "", "did you mean Well?"},
    {"NonsenseForALocation", "basic", {{"River Delta", "Qwertyuiop"}}, "unknown-card"},
    {"NonsenseHidesNoPowerUp", "basic", {{"Sugar", "Qwertyuiop"}}, "missing-power-up unknown-card"},
  };
}

std::vector<Change> competitive_changes() {
  const char* list = "competitive";
  return {
    {"None", list, {}, ""},
    {"OneShort", list, {{"2 Well", "1 Well"}}, "deck-size", "", "39 cards: add 1 Resource"},
    {"FieldEventsNeedNoHeading", list, {{"Field Events", ""}}, ""},
    {"MisspeltFieldEvent", list, {{"Field Events\n5 Quiet", "5 Quite"}}, "unknown-card"},
    {"NoFieldEvents", list, {{"5 Quiet Day", ""}}, "", "", "the list has no Field Events"},
    {"FieldEventsRequired", list, {{"5 Quiet Day", ""}}, "no-field-events", "", "", "field-events=required"},
    {"FieldEventsHaveNoCopyLimit", list, {}, "", "", "", "max-copies=2"},
    {"TwoCharacters", list, {{"1 Singer", "1 Rice"}}, "character-count"},
    {"FourCharacters", list, {{"1 Rice", "1 Baker"}}, "character-count"},
    {"TwoPartners", list, {{"River Doctor", "Rice"}}, "partner-count"},
    {"FourPartners", list, {{"1 Rice", "1 Book Carriers"}}, "partner-count"},
    {"TwoActions", list, {{"1 Lemonade Stand\n1 Coin Jar", "2 Rice"}, {"1 Lemons\n1 Sugar\n1 Rain Day", "3 Rice"}}, "action-count"},
    {"ThreeLowValueActions", list, {{"2 Well", "2 Sofa Search"}}, ""},
    {"FourLowValueActions", list, {{"2 Well\n1 Water Filter", "3 Sofa Search"}}, "action-count"},
    {"ThreeSuperActions", list, {{"2 Well", "2 Fun Run"}}, ""},
    {"FourSuperActions", list, {{"2 Well\n1 Water Filter", "3 Fun Run"}}, "action-count", "", "take out 1 Super Action"},
    {"MainActionLacksPowerUp", list, {{"Sponge", "Rice"}}, "missing-power-up"},
    {"SharedPowerUpIsMissedOnce", list, {{"1 Bucket", "1 Rice"}}, "missing-power-up"},
    {"LowValueActionNeedsNone", list, {{"Coin Jar", "Yard Sale"}, {"1 Lemons\n1 Sugar", "2 Rice"}}, ""},
    {"LowValueWithinCap", list, {}, "", "", "", "low-value-max=1"},
    {"LowValueOverCap", list, {{"Coin Jar", "Yard Sale"}}, "low-value-max", "", "Lemonade Stand is worth 3", "low-value-max=2"},
    {"TieGoesToThePlayer", list, {{"1 Fun Run\n1 Car Wash", "2 Yard Sale"}, {"Lemonade Stand\n1 Coin Jar", "Coin Jar\n1 Sofa Search"},
                                  {"1 Running Shoes\n1 Bucket", "2 Rice"}, {"1 Sponge\n1 Lemons\n1 Sugar", "3 Rice"}}, ""},
    {"ThreeChangeOfPlans", list, {{"2 Well", "2 Rain Day"}}, ""},
    {"FourChangeOfPlans", list, {{"2 Well\n1 Water Filter", "3 Rain Day"}}, "change-of-plans-count"},
    {"ChangeOfPlansAlone", list, {{"Coin Jar", "Rice"}}, "", "no-low-value-action"},
    {"ManyVersatileAndDisasters", list, {{"2 Well", "2 Any Water"}, {"2 Desks", "2 Drought"}}, ""},
    {"BoosterWithoutCharacter", list, {{"1 Scout", "1 Baker"}}, "", "unused-booster"},
    {"CharacterWithoutBooster", list, {{"Compass", "Rice"}}, "missing-booster", "", "allow decks without Boosters"},
    {"BoostersOptional", list, {{"Compass", "Rice"}}, "", "missing-booster", "add Compass", "boosters=optional"},
    {"OneBoosterForTwoCopies", list, {{"1 Singer", "1 Scout"}}, ""},
    {"SecondMetal", list, {{"1 Singer", "1 Silver Scout"}}, "", "second-metal"},
    {"SameMetalTwice", list, {{"1 Singer", "1 Gold Singer"}}, "", "second-metal"},
  };
}
// clang-format on

INSTANTIATE_TEST_SUITE_P(Basic, DeckChange, ::testing::ValuesIn(basic_changes()), name_of);
INSTANTIATE_TEST_SUITE_P(Competitive, DeckChange, ::testing::ValuesIn(competitive_changes()), name_of);

TEST(DeckRules, WarnsOfNoResources) {
  const auto checked = check("River Delta\nHigh Plateau\nDry Valley\nScout\nSofa Search\n25 Boat Builders\n");
  EXPECT_EQ(checked.verdict, DeckVerdict::legal);
  EXPECT_EQ(codes(checked.diagnostics, Severity::warning), "no-resources");
}

TEST(DeckRules, NeverHoldsCardsAgainstTheDecksOwnLocations) {
  const auto checked =
      check("Format: basic\nHarbour City\nHigh Plateau\nDry Valley\nScout\nSofa Search\n25 Riverboat\n");
  EXPECT_TRUE(checked.diagnostics.empty()) << words_of(checked.diagnostics);
}

TEST(DeckRules, SortsActionsIntoMainAndLowValue) {
  const Catalog& catalog = case_catalog();
  const auto id = [&](const char* name) { return catalog.find(name).value(); };
  Deck deck = check(case_list("competitive")).deck.value();
  EXPECT_EQ(action_roles(deck, catalog).main,
            (std::vector{id("Fun Run"), id("Car Wash"), id("Lemonade Stand")}));
  EXPECT_EQ(action_roles(deck, catalog).low_value, std::vector{id("Coin Jar")});
  EXPECT_EQ(deck.field_events.size(), 5U);
  EXPECT_TRUE(is_legal(deck, catalog));
  deck.cards.pop_back();
  EXPECT_FALSE(is_legal(deck, catalog));
}

TEST(DeckRules, TakesTheNearerSizeAndMidwayAsksTheCards) {
  EXPECT_EQ(check("34 Rice").format, Format::basic);
  EXPECT_EQ(check("36 Rice").format, Format::competitive);
  EXPECT_EQ(check("35 Rice").format, Format::basic);
  EXPECT_EQ(check("34 Rice\nDrought").format, Format::competitive);
}

TEST(DeckRules, ChecksWhatAListSaysOfItselfWithoutACatalog) {
  const auto errors = [](const std::vector<Edit>& edits) {
    return codes(check(case_list("basic-counts-only", edits), {}).diagnostics);
  };
  EXPECT_EQ(errors({}), "");
  EXPECT_EQ(errors({{"19", "18"}}), "deck-size");
  EXPECT_EQ(errors({{"Actions: 1", "Actions: 2"}, {"19", "18"}}), "action-count");
  EXPECT_EQ(errors({{"Partners", "Disasters"}}), "competitive-only");
  EXPECT_EQ(errors({{"Locations: 3", "Locations: Bay, Hill, bay"}}), "duplicate-location");
  EXPECT_EQ(
      errors({{"basic", "competitive"}, {"Characters: 2", "Characters: 3\nSuper Actions: 2"}, {"19", "26"}}),
      "missing-power-up");
}

TEST(DeckRules, ACardThatAPartialCatalogOnlyMentionsIsUnchecked) {
  CardSet cards = case_cards();
  cards.partial = true;
  EXPECT_EQ(check(case_list("basic"), Catalog(cards)).verdict, DeckVerdict::legal);
  std::erase_if(cards.cards, [](const CardRecord& card) { return card.name == "Desks"; });
  const auto checked = check(case_list("basic"), Catalog(cards));
  EXPECT_EQ(checked.verdict, DeckVerdict::unchecked);
  EXPECT_TRUE(mentions(words_of(checked.diagnostics), "\"Desks\" is not in this partial catalog"));
}

TEST(DeckRules, AnActionWhosePowerUpsNobodyEnteredIsUnchecked) {
  CardSet cards = case_cards();
  std::ranges::find(cards.cards, "Lemonade Stand", &CardRecord::name)->fields.clear();
  const auto checked = check(case_list("basic"), Catalog(cards));
  EXPECT_EQ(checked.verdict, DeckVerdict::unchecked);
  EXPECT_EQ(codes(checked.diagnostics, Severity::warning), "");
}

// Forgetting cards may cost a verdict, but never turns it round.
TEST(DeckRules, APartialCatalogNeverContradictsTheWholeOne) {
  const CardSet whole = case_cards();
  Random random(Seed{3});
  std::array<int, 4> seen{};
  for (int trial = 0; trial < 600; ++trial) {
    std::vector<std::string> lines;
    const std::string text = case_list(trial % 2 == 0 ? "basic" : "competitive");
    for (const std::string_view line : split(text, '\n')) {
      const bool swap = line.starts_with("1 ") && random.below(25) == 0;
      if (line != "Field Events" && line != "5 Quiet Day")
        lines.push_back(swap ? "1 " + whole.cards[random.below(whole.cards.size() - 1)].name
                             : std::string(line));
    }
    CardSet part = whole;
    part.partial = true;
    std::erase_if(part.cards, [&](const CardRecord&) { return random.below(12) == 0; });
    const DeckVerdict truth = check(join(lines, "\n")).verdict;
    const DeckVerdict verdict = check(join(lines, "\n"), Catalog(part)).verdict;
    ASSERT_TRUE(verdict == truth || verdict == DeckVerdict::unchecked) << join(lines, "\n");
    ++seen[static_cast<std::size_t>(verdict)];
  }
  EXPECT_GT(std::min({seen[0], seen[1], seen[2]}), 10);
}

}  // namespace
}  // namespace steward::revival
