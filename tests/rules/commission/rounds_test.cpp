#include "rules/commission/scene.hpp"

namespace steward::commission {
namespace {

using namespace steward::testing;
using enum Readiness;

const Scene eventful{.cards = R"(
- {name: Sun, type: event, period: early, tone: good, copies: 3, effects: [spirit +1 per gentile]}
- {name: Rain, type: event, period: early, tone: bad, copies: 3, effects: [bar pray]}
- {name: Peace, type: event, period: later, tone: good, copies: 3})",
                     .players = 2,
                     .options = ""};

// A round that costs no Spirit, with `moves` in its Actions phase.
std::string calm(const std::string& moves = "") {
  return "{actions: [{adjust: [discern 1, discard 1], reason: r, drawn: Doubt}, " + moves +
         "], troubles: []}";
}

TEST(CommissionChurch, StartsWithSpiritSevenReadyMembersAndNoDiscards) {
  const auto game = alone.play("");
  EXPECT_EQ(game.spirit(), 7);
  EXPECT_EQ(game.who_is(ready), "Lead One Two Three Four Five One");
  EXPECT_EQ(game.church().leader, game.church().members.front().id);
  EXPECT_TRUE(game.church().discards.empty());
}

TEST(CommissionEventPhase, TheEventAffectsEveryChurchButNotItsNewcomers) {
  const auto game =
      eventful.play("{drawn: Rain, actions: [{by: Ann, outreach: Five, drawn: Two}]}, {drawn: Sun}");
  EXPECT_EQ(game.spirit(0), 7 - 2 + 2);
  EXPECT_EQ(game.spirit(1), 7 - 2 + 2);
}

TEST(CommissionEventPhase, AnEventLastsOneRound) {
  EXPECT_TRUE(
      mentions(eventful.refusal("{drawn: Rain, actions: [{by: Ben, pray: One}]}"), "Rain bars this Prayer"));
  EXPECT_EQ(eventful.play("{drawn: Rain}, {drawn: Sun, actions: [{by: Ben, pray: One}]}").spirit(1), 8);
}

TEST(CommissionEventPhase, EventsDealtByHandMustFitTheDeck) {
  EXPECT_TRUE(mentions(eventful.refusal("{round: 1}"), "an Event card turns up"));
  EXPECT_TRUE(mentions(eventful.refusal("{drawn: Peace}"), "not among the Early Days"));
  EXPECT_TRUE(
      mentions(eventful.refusal("{drawn: Sun}, {drawn: Sun}, {drawn: Sun}"), "only 2 good Early Days"));
}

TEST(CommissionEventPhase, TheLeaderRecoversOneStepForFree) {
  const auto game = alone.play(calm("{adjust: exhaust all, reason: r}") + ", {round: 2}");
  EXPECT_EQ(game.who_is(commissioned), "Lead");
  EXPECT_EQ(game.who_is(ready), "");
}

TEST(CommissionEventPhase, AChurchWithNoLeaderAppointsAMemberAsTheyAre) {
  const auto game =
      alone.play(calm("{pray: Two}, {adjust: kill leader, reason: r}") + ", {event: [{appoint: Two}]}");
  EXPECT_EQ(game.church().find(game.church().leader.value())->card, game.catalog->require("Two"));
  EXPECT_EQ(game.who_is(commissioned), "Two");
  EXPECT_TRUE(mentions(alone.refusal("{event: [{appoint: Two}]}"), "no Leader"));
}

TEST(CommissionEventPhase, MembersRecoverOnceUpToTheChurchsSpirit) {
  const std::string tired = calm("{adjust: commission all, reason: r}") + ", ";
  EXPECT_EQ(alone.play(tired + "{event: [{rotate: [Five, Two]}]}").who_is(ready), "Lead Two Five");
  EXPECT_TRUE(
      mentions(alone.refusal(tired + "{event: [{rotate: [Five, Three]}]}"), "8, which is more than 7"));
  EXPECT_TRUE(mentions(alone.refusal(tired + "{event: [{rotate: One}, {rotate: Two}]}"), "already"));
}

TEST(CommissionPhases, EachMoveKeepsToItsPhase) {
  EXPECT_TRUE(mentions(alone.refusal("{event: [{pray: One}]}"), "belongs to the Actions phase"));
  EXPECT_TRUE(mentions(alone.refusal("{troubles: [{recover: []}]}"), "belongs to the Actions phase"));
  EXPECT_TRUE(mentions(alone.act_refusal("{rotate: []}"), "belongs to the Event phase"));
  EXPECT_TRUE(mentions(alone.act_refusal("{resolve: Doubt}"), "in the Troubles phase"));
  EXPECT_EQ(alone.play("{event: [{play: Blank}]}").church().discards.size(), 1);
  EXPECT_EQ(alone.play("{troubles: [{play: Blank}]}").church().discards.size(), 1);
}

TEST(CommissionTroublesPhase, EachFaceDownTroubleCostsTwoAndThenAnotherIsDrawn) {
  const auto game = alone.play("{round: 1}, {troubles: []}");
  EXPECT_EQ(game.spirit(), 7 - 2 - 4);
  EXPECT_EQ(game.church().face_down.size(), 3);
}

TEST(CommissionTroublesPhase, AnEmptyTroubleDeckIsMadeAgainFromItsDiscards) {
  const Scene few{.options = "learning: true\ndecks: {blessings: 0, troubles: 1}"};
  EXPECT_EQ(few.play(calm() + ", " + calm()).church().face_down.size(), 1);
  EXPECT_EQ(few.play("{troubles: []}").church().face_down.size(), 1);
}

TEST(CommissionEnding, NoSpiritLosesAtOnce) {
  const auto game = alone.play("{round: 1}, {round: 2}, {troubles: []}");
  EXPECT_EQ(result_of(game.table()), (Result{Outcome::lost, 3, 0, 16}));
  EXPECT_EQ(alone.act("{adjust: [spirit -7, spirit +9], reason: r}").table().ending, Ending::no_spirit);
  EXPECT_TRUE(mentions(alone.act_refusal("{adjust: spirit -7, reason: r}, {pray: One}"), "ended in round 1"));
  EXPECT_TRUE(mentions(alone.refusal("{round: 1}, {round: 2}, {round: 3}, {round: 4}"), "ended in round 3"));
}

constexpr const char* win_everything =
    "{adjust: draw 16 world, reason: r, drawn: "
    "[One, One, One, One, One, One, One, One, One, One, One, One, Blank, Blank, Blank, Blank]}";

TEST(CommissionEnding, AnEmptyWorldWinsOnlyIfTheChurchSurvivesTheRound) {
  EXPECT_EQ(alone.act(win_everything).table().ending, std::nullopt);
  EXPECT_EQ(result_of(alone.play(calm(win_everything)).table()), (Result{Outcome::won, 1, 7, 0}));
  const auto game = alone.play(calm(win_everything + std::string(", {adjust: draw 4 troubles, reason: r}")));
  EXPECT_EQ(game.table().ending, Ending::no_spirit);
}

TEST(CommissionEnding, TimeRunsOutAfterRoundSevenUnlessThatRoundWins) {
  std::string six;
  for (int round = 1; round <= 6; ++round) six += calm() + ", ";
  EXPECT_EQ(alone.play(six).table().ending, std::nullopt);
  EXPECT_EQ(alone.play(six + calm()).table().ending, Ending::out_of_time);
  EXPECT_EQ(alone.play(six + calm(win_everything)).table().ending, Ending::won);
}

TEST(CommissionByHand, TheWorldDeckHoldsNoMoreThanWasShuffledIn) {
  EXPECT_TRUE(mentions(alone.act_refusal("{outreach: One, drawn: [Blank, Blank, Blank, Blank, Blank]}"),
                       "all the Activities of that deck have been seen"));
  EXPECT_TRUE(mentions(alone.act_refusal("{outreach: One, drawn: Lead}"), "Lead cannot turn up"));
  EXPECT_TRUE(
      mentions(alone.act_refusal("{adjust: draw 3 blessings, reason: r, drawn: [Wonder, Wonder, Wonder]}"),
               "turns up Wonder"));
}

TEST(CommissionByHand, ALeaderWhoReturnsToTheWorldCanBeWonBack) {
  const auto game = alone.act("{adjust: return leader, reason: r}, {outreach: One, drawn: Lead}");
  EXPECT_EQ(game.names(game.church().newcomers), "Lead");
}

TEST(CommissionReferee, AnIllegalMoveChangesNothing) {
  const auto game = alone.act("");
  Referee referee = game.replay.referee;
  const Move move{moves::Pray{{{game.catalog->require("One")}}, 1}};
  EXPECT_THROW(referee.apply(move), Error);
  EXPECT_EQ(referee.table().churches[0].members[1].readiness, ready);
  EXPECT_EQ(referee.table().churches[0].this_round.actions_taken, 0);
}

}  // namespace
}  // namespace steward::commission
