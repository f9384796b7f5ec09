#include "rules/commission/scene.hpp"

namespace steward::commission {
namespace {

using namespace steward::testing;
using enum Readiness;

const Scene together{.players = 3};

TEST(CommissionOutreach, FaithThatEqualsTheResistanceWins) {
  const auto game = alone.act("{outreach: [Two, Three], drawn: [Four, Blank, One]}");
  EXPECT_EQ(game.names(game.church().newcomers), "Four One");
  EXPECT_EQ(game.names(game.church().hand), "Blank Blank");
  EXPECT_EQ(game.who_is(commissioned), "Two Three");
  EXPECT_EQ(game.table().world.size(), 13);
}

TEST(CommissionOutreach, AFailurePutsEveryCardBackAndBringsNoTrouble) {
  const auto game = alone.act("{outreach: [Two, Three], drawn: [R6, Blank]}");
  EXPECT_EQ(game.table().world.size(), 16);
  EXPECT_TRUE(game.church().newcomers.empty());
  EXPECT_EQ(game.church().hand.size(), 1);
  EXPECT_EQ(game.church().face_down.size(), 1);
  EXPECT_EQ(game.who_is(commissioned), "Two Three");
}

TEST(CommissionOutreach, EveryFullSixOfResistanceBringsATrouble) {
  const auto troubles = [](const std::string& drawn) {
    return alone.act("{outreach: [Three, Four, Five], drawn: [" + drawn + "]}").church().face_down.size() - 1;
  };
  EXPECT_EQ(troubles("Five"), 0);
  EXPECT_EQ(troubles("R6"), 1);
  EXPECT_EQ(troubles("R6, Five"), 1);
  EXPECT_EQ(troubles("R6, R6"), 2);
}

TEST(CommissionOutreach, AResistanceModifierAlsoChangesTheTroubleCheckAndStopsAtOne) {
  const auto troubles = [](const std::string& move) { return alone.act(move).church().face_down.size() - 1; };
  EXPECT_EQ(troubles("{outreach: Five, drawn: R6, adjust: resistance -1, reason: r}"), 0);
  EXPECT_EQ(troubles("{outreach: [Five, One], drawn: Five, adjust: resistance +1, reason: r}"), 1);
  const Scene faithless{.member = "R6"};
  EXPECT_TRUE(faithless.act("{outreach: R6, drawn: Two, adjust: resistance -9, reason: r}")
                  .church()
                  .newcomers.empty());
  EXPECT_EQ(faithless.act("{outreach: R6, drawn: Blank}").church().hand.size(), 2);
}

TEST(CommissionOutreach, TakesOneToThreeReadyMembersAndOneToFiveCards) {
  EXPECT_TRUE(mentions(alone.act_refusal("{outreach: [One, Two, Three, Four], drawn: One}"), "from 1 to 3"));
  EXPECT_TRUE(mentions(alone.act_refusal("{outreach: [], drawn: One}"), "from 1 to 3"));
  EXPECT_TRUE(mentions(alone.act_refusal("{outreach: Two, reveal: 6}"), "from 1 to 5"));
  EXPECT_TRUE(mentions(alone.act_refusal("{outreach: Two, reveal: 0}"), "from 1 to 5"));
  EXPECT_TRUE(mentions(alone.act_refusal("{outreach: [Two, Two], drawn: One}"), "Two is named twice"));
  EXPECT_TRUE(mentions(alone.act_refusal("{pray: Two}, {outreach: Two, drawn: One}"), "Two is Commissioned"));
  EXPECT_TRUE(mentions(alone.act_refusal("{outreach: R6, drawn: One}"), "not a member"));
}

TEST(CommissionOutreach, NewcomersWaitForTheNextEventPhase) {
  const std::string won = "{outreach: [Five, One], drawn: R6}";
  EXPECT_TRUE(mentions(alone.act_refusal(won + ", {pray: R6}"), "R6 is a Newcomer"));
  EXPECT_EQ(alone.play("{actions: [" + won + "]}, {actions: []}").who_is(ready),
            "Lead Two Three Four One R6");
}

TEST(CommissionDiscernment, TurnsUpATroubleForEveryFullTwoWisdom) {
  const std::string more = "{adjust: draw 3 troubles, reason: r}, ";
  const auto game = alone.act(more + "{discern: [Two, Three], drawn: [Doubt, Muddle]}");
  EXPECT_EQ(game.names(game.church().face_up), "Doubt Muddle");
  EXPECT_EQ(game.church().face_down.size(), 2);
  EXPECT_TRUE(mentions(together.act_refusal("{by: Ann, discern: One, for: Ben}"), "cannot be aimed"));
  EXPECT_TRUE(alone.act("{discern: One}").church().face_up.empty());
  EXPECT_TRUE(mentions(alone.act_refusal("{discern: Five, drawn: [Doubt, Muddle]}"), "turns up Muddle"));
}

TEST(CommissionIntercession, DiscardsTroublesUpToTheTeamsFaithOrWisdom) {
  const std::string seen =
      "{adjust: [draw 2 troubles, discern all], reason: r, drawn: [Doubt, Doubt, Muddle]}, ";
  const auto game = alone.act(seen + "{intercede: [Two, Four], against: [Doubt, Doubt]}");
  EXPECT_EQ(game.names(game.church().face_up), "Muddle");
  EXPECT_EQ(game.names(game.table().troubles.discards), "Doubt Doubt");
  EXPECT_EQ(alone.act(seen + "{intercede: Three, against: Muddle}").church().face_up.size(), 2);
  EXPECT_TRUE(
      mentions(alone.act_refusal(seen + "{intercede: Five, against: [Doubt, Doubt]}"), "takes Faith 6"));
  EXPECT_TRUE(mentions(alone.act_refusal(seen + "{intercede: [Four, Five], against: [Doubt, Muddle]}"),
                       "never both"));
  EXPECT_TRUE(mentions(alone.act_refusal("{intercede: Five, against: Doubt}"), "not face up"));
}

TEST(CommissionPrayer, EachMemberAfterTheFirstGivesSpiritOrABlessing) {
  EXPECT_EQ(alone.act("{pray: [One, Two, Three]}").spirit(), 10);
  const auto game =
      together.act("{by: Ann, pray: [One, Two, Three], for: Ben, blessings: 2, drawn: [Wonder, Wonder]}");
  EXPECT_EQ(game.spirit(0), 7);
  EXPECT_EQ(game.spirit(1), 8);
  EXPECT_EQ(game.names(game.church(1).hand), "Blank Wonder Wonder");
  EXPECT_TRUE(
      mentions(alone.act_refusal("{pray: One, blessings: 1, drawn: Wonder}"), "cannot draw 1 Blessing"));
}

TEST(CommissionPrayer, KeepsToAHouseRuleOnSpirit) {
  EXPECT_EQ(
      Scene{.options = "learning: true\nrules: {max-spirit: 8}"}.act("{pray: [One, Two, Three]}").spirit(),
      8);
}

TEST(CommissionRecovery, TurnsMembersOneStepUpToACostOfTen) {
  const std::string tired = "{adjust: [exhaust 1, commission all], reason: r, choose: Five}, ";
  const auto game = alone.act(tired + "{recover: [Five, Four, One]}");
  EXPECT_EQ(game.who_is(ready), "One Four");
  EXPECT_EQ(game.who_is(commissioned), "Lead Two Three Five One");
  EXPECT_TRUE(
      mentions(alone.act_refusal(tired + "{recover: [Five, Four, Two]}"), "11, which is more than 10"));
  EXPECT_TRUE(mentions(alone.act_refusal(tired + "{recover: [Five, Five]}"), "named twice"));
  EXPECT_TRUE(mentions(alone.act_refusal("{recover: Five}"), "Five is Ready"));
}

TEST(CommissionRecovery, ANumberTellsCopiesApart) {
  EXPECT_EQ(alone.act("{pray: [One, One]}, {recover: One (2)}").who_is(ready),
            "Lead Two Three Four Five One");
}

TEST(CommissionSend, IsFreeIfTheyJoinNextRound) {
  const std::string send = "{by: Ann, send: [Five, Blank], to: Ben}";
  const auto game = together.act(send);
  EXPECT_EQ(game.church(0).this_round.actions_taken, 0);
  EXPECT_EQ(game.names(game.church(1).newcomers), "Five");
  EXPECT_TRUE(mentions(together.act_refusal(send + ", {by: Ben, play: Blank}, {by: Ben, play: Blank}"),
                       "next round"));
  const auto later = together.play("{actions: [" + send + "]}, {actions: []}");
  EXPECT_EQ(later.who_is(ready, 1), "Lead One Two Three Four Five One Five");
  EXPECT_EQ(later.church(1).hand.size(), 2);
}

TEST(CommissionSend, EitherChurchMaySpendAnActionForThemToJoinNow) {
  const auto game =
      together.act("{by: Ann, send: [Five, Blank], to: Ben, paid_by: Ben}, {by: Ben, pray: [Five, Five]}");
  EXPECT_EQ(game.church(0).this_round.actions_taken, 0);
  EXPECT_EQ(game.church(1).this_round.actions_taken, 2);
  EXPECT_EQ(game.church(1).hand.size(), 2);
  EXPECT_EQ(together.act("{by: Ann, send: One, to: Ben, paid_by: Ann}").church(0).this_round.actions_taken,
            1);
  EXPECT_TRUE(mentions(together.act_refusal("{by: Ann, send: One, to: Ben, paid_by: Cy}"), "no part"));
}

TEST(CommissionSend, IsOnceARoundAndUpToThreeCardsWithAReadyMember) {
  const auto refusal = [](const std::string& cards) {
    return together.act_refusal("{by: Ann, to: Ben, send: " + cards + "}");
  };
  EXPECT_TRUE(mentions(refusal("Blank"), "at least 1 is a member"));
  EXPECT_TRUE(mentions(refusal("[One, Two, Three, Blank]"), "up to 3"));
  EXPECT_TRUE(mentions(refusal("One}, {by: Ann, to: Cy, send: Two"), "once a round"));
  EXPECT_TRUE(mentions(together.act_refusal("{by: Ann, pray: Two}, {by: Ann, to: Cy, send: Two}"),
                       "is Commissioned"));
  EXPECT_TRUE(mentions(alone.act_refusal("{send: One, to: Ann}"), "to itself"));
}

TEST(CommissionActionLimit, IsTwoAndNoCardRaisesItAboveThree) {
  const std::string two = "{pray: One}, {pray: Two}";
  const std::string raised = "{adjust: actions +5, reason: r}, " + two + ", {pray: Three}";
  EXPECT_TRUE(mentions(alone.act_refusal(two + ", {recover: One}"), "no Action left, after 2"));
  EXPECT_EQ(alone.act(raised).spirit(), 10);
  EXPECT_TRUE(mentions(alone.act_refusal(raised + ", {pray: Four}"), "no Action left, after 3"));
  EXPECT_TRUE(mentions(
      alone.refusal("{actions: [" + raised + "]}, {actions: [{pray: Four}, {pray: Five}, {pray: Lead}]}"),
      "after 2"));
}

TEST(CommissionActionLimit, BonusActionsComeOnTop) {
  const std::string three = "{pray: One}, {pray: Two}, {pray: Three}";
  EXPECT_EQ(alone.act("{adjust: [actions +1, bonus 1], reason: r}, " + three + ", {pray: Four}").spirit(),
            11);
  EXPECT_TRUE(
      mentions(alone.act_refusal("{adjust: bonus 1 discern, reason: r}, " + three), "no Action left"));
  EXPECT_EQ(
      alone.act("{adjust: bonus 1 discern, reason: r}, {discern: One}, {pray: Two}, {pray: Four}").spirit(),
      9);
}

}  // namespace
}  // namespace steward::commission
