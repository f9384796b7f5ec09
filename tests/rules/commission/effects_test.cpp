#include "rules/commission/scene.hpp"

namespace steward::commission {
namespace {

using namespace steward::testing;
using enum Readiness;

// A scene with one more card, X.
Scene with(const std::string& fields, const std::string& effects, int players = 1) {
  return {.cards = fmt::format("- {{name: X, {}, effects: [{}]}}\n", fields, effects), .players = players};
}

Scene with_member(const std::string& effects, int players = 1) {
  Scene scene = with("type: person, faith: 1, wisdom: 1, resistance: 1, recovery_cost: 1, ethnicity: jewish",
                     effects, players);
  scene.member = "X";
  return scene;
}

Scene with_trouble(const std::string& effects, int players = 1) {
  return with("type: trouble, faith: 1", effects, players);
}

bool won_someone(const Scene::Played& game) {
  return !game.church().newcomers.empty();
}

Scene::Played adjusted(const std::string& effects, const std::string& more = "") {
  return alone.act("{adjust: [" + effects + "], reason: r, " + more + "}");
}

TEST(CommissionTalent, CostsAStepOrTwoAndNoAction) {
  const Scene scene = with_member("commission to spirit +1, exhaust to spirit +3");
  const auto game = scene.act("{talent: X, cost: exhaust}");
  EXPECT_EQ(game.spirit(), 10);
  EXPECT_EQ(game.who_is(exhausted), "X");
  EXPECT_EQ(game.church().this_round.actions_taken, 0);
  EXPECT_EQ(scene.act("{talent: X, cost: commission}").who_is(commissioned), "X");
  EXPECT_TRUE(mentions(scene.act_refusal("{talent: X}"), "two Talents"));
  EXPECT_TRUE(mentions(scene.act_refusal("{pray: X}, {talent: X, cost: exhaust}"), "X is Commissioned"));
  EXPECT_EQ(scene.act("{pray: X}").spirit(), 8);
}

TEST(CommissionTalent, ThatNamesAnActionWorksOnlyInThatActionsTeam) {
  const Scene scene = with_member("on outreach faith +2, on pray spirit +1");
  EXPECT_TRUE(won_someone(scene.act("{outreach: X, drawn: Three}")));
  EXPECT_FALSE(won_someone(scene.act("{outreach: One, drawn: Three}")));
  EXPECT_EQ(scene.act("{pray: X}").spirit(), 9);
  EXPECT_TRUE(mentions(scene.act_refusal("{talent: X}"), "no such Talent"));
}

TEST(CommissionTalent, ReachesOtherChurchesOnlyIfItSaysSo) {
  EXPECT_EQ(
      with_member("commission to spirit +1 in any church", 2).act("{by: Ann, talent: X, for: Ben}").spirit(1),
      8);
  const auto everywhere =
      with_member("commission to spirit +1 in every church", 2).act("{by: Ann, talent: X}");
  EXPECT_EQ(everywhere.spirit(0) + everywhere.spirit(1), 16);
  EXPECT_TRUE(
      mentions(with_member("commission to spirit +1", 2).act_refusal("{by: Ann, talent: X, for: Ben}"),
               "cannot be aimed"));
}

TEST(CommissionTalent, ThatTheCatalogLacksIsAnAdjustment) {
  const auto game = alone.act("{talent: Two, cost: exhaust, adjust: spirit +2, reason: her scroll}");
  EXPECT_EQ(game.spirit(), 9);
  EXPECT_EQ(game.who_is(exhausted), "Two");
}

TEST(CommissionBlessing, AnInterventionAffectsEveryChurchAtOnce) {
  const auto game = with("type: blessing, kind: intervention", "spirit +2", 2)
                        .act("{by: Ann, pray: [One, Two], blessings: 1, drawn: X}");
  EXPECT_EQ(game.spirit(0), 10);
  EXPECT_EQ(game.spirit(1), 9);
  EXPECT_EQ(game.names(game.table().blessings.discards), "X");
}

TEST(CommissionBlessing, AGiftingWorksWheneverItsMemberIsUsedAndIsSentWithThem) {
  const Scene scene = with("type: blessing, kind: gifting", "faith +2, spirit +1", 2);
  const std::string gift = "{by: Ann, adjust: draw 1 blessing, reason: r, drawn: X, choose: Two}, ";
  const auto game = scene.act(gift + "{by: Ann, outreach: Two, drawn: Four}");
  EXPECT_TRUE(won_someone(game));
  EXPECT_EQ(game.spirit(), 8);
  EXPECT_FALSE(won_someone(scene.act(gift + "{by: Ann, outreach: Three, drawn: Four}")));
  const auto sent = scene.act(gift + "{by: Ann, send: Two, to: Ben}");
  EXPECT_EQ(sent.names(sent.church(1).newcomers.at(0).gifts), "X");
}

TEST(CommissionBlessing, AMiracleIsHeldAndPlayedOnAnyChurch) {
  const auto game = with("type: blessing, kind: miracle", "spirit +3", 2)
                        .play(
                            "{actions: [{by: Ann, adjust: draw 1 blessing, reason: r, drawn: X}], troubles: "
                            "[{by: Ann, play: X, for: Ben}]}");
  EXPECT_EQ(game.spirit(0), 5);
  EXPECT_EQ(game.spirit(1), 8);
  EXPECT_EQ(game.names(game.table().blessings.discards), "X");
}

TEST(CommissionBlessing, AnEmptyDeckIsReshuffledButNoCardDrawsItself) {
  Scene scene = with("type: blessing, kind: intervention", "spirit +1, draw 1 blessing");
  scene.options += "\ndecks: {blessings: 1, troubles: 9}";
  const std::string draw = "{adjust: draw 1 blessing, reason: r, drawn: X}";
  EXPECT_EQ(scene.act(draw + ", " + draw).spirit(), 9);
}

TEST(CommissionTrouble, TakesEffectOnceARoundUntilItIsOvercome) {
  const std::string rounds =
      "{actions: [{discern: Two, drawn: X}]}, {actions: [{discern: Four, drawn: Doubt}], troubles: []}";
  EXPECT_EQ(with_trouble("spirit -1").act("{discern: Two, drawn: X}").spirit(), 7);
  EXPECT_EQ(with_trouble("immediate spirit -1").act("{discern: Two, drawn: X}").spirit(), 6);
  EXPECT_EQ(with_trouble("spirit -1").play(rounds).spirit(), 5);
  EXPECT_EQ(with_trouble("immediate spirit -1").play(rounds).spirit(), 5);
  EXPECT_EQ(with_trouble("once spirit -1").play(rounds).spirit(), 6);
  EXPECT_EQ(with_trouble("immediate once spirit -1").play(rounds).spirit(), 6);
  EXPECT_EQ(with_trouble("spirit -1")
                .play("{actions: [{discern: Two, drawn: X}, {intercede: One, against: X}], troubles: []}")
                .spirit(),
            7);
  EXPECT_TRUE(
      mentions(with_trouble("spirit -1")
                   .refusal("{actions: [{discern: Two, drawn: X}], troubles: [{resolve: X}, {resolve: X}]}"),
               "once a round"));
}

TEST(CommissionTrouble, MayTakeEffectTheMomentItIsDiscernedInstead) {
  const Scene scene = with_trouble("spirit -1");
  const std::string at_once = "{discern: Two, drawn: X}, {resolve: X}";
  EXPECT_EQ(scene.act(at_once).spirit(), 6);
  EXPECT_EQ(scene.play("{actions: [" + at_once + "], troubles: []}").spirit(), 6);
  EXPECT_EQ(with_trouble("immediate spirit -1").act(at_once).spirit(), 6);
  EXPECT_EQ(
      with_trouble("attach, spirit -1").act("{discern: Two, drawn: X, choose: Four}, {resolve: X}").spirit(),
      6);
  for (const std::string& rounds :
       std::vector<std::string>{"{actions: [" + at_once + "], troubles: [{resolve: X}]}",
                                "{actions: [{discern: Two, drawn: X}, {pray: One}, {resolve: X}]}",
                                "{actions: [{discern: Two, drawn: X}]}, {actions: [{resolve: X}]}"}) {
    EXPECT_TRUE(mentions(scene.refusal(rounds), "once a round")) << rounds;
  }
}

TEST(CommissionTrouble, AnImmediateOneCanBeStopped) {
  Scene scene = with_trouble("immediate spirit -3");
  scene.cards += "- {name: Shield, type: activity, effects: [immediate stop]}";
  scene.hand = "Shield";
  const auto game = scene.act("{discern: Two, drawn: X, choose: Shield}");
  EXPECT_EQ(game.spirit(), 7);
  EXPECT_EQ(game.names(game.church().discards), "Shield");
  EXPECT_EQ(scene.act("{discern: Two, drawn: X, choose: none}").spirit(), 4);
  EXPECT_TRUE(mentions(scene.act_refusal("{discern: Two, drawn: X}, {pray: One}"), "Shield or none"));
}

TEST(CommissionTrouble, AnAttachedOneHindersItsBearerAndGoesWithThem) {
  const Scene scene = with_trouble("attach, faith -2", 2);
  const std::string attach = "{by: Ann, discern: Two, drawn: X, choose: Four}, ";
  EXPECT_FALSE(won_someone(scene.act(attach + "{by: Ann, outreach: Four, drawn: Three}")));
  EXPECT_TRUE(won_someone(scene.act(attach + "{by: Ann, outreach: Three, drawn: Three}")));
  EXPECT_EQ(scene.act(attach + "{by: Ann, send: Four, to: Ben}").church(1).face_up.size(), 1);
  for (const char* fate : {"kill", "return"}) {
    const auto game =
        scene.act(attach + fmt::format("{{by: Ann, adjust: {} keyword elder, reason: r}}", fate));
    EXPECT_EQ(game.names(game.table().troubles.discards), "X");
    EXPECT_TRUE(game.church().face_up.empty());
  }
}

TEST(CommissionTrouble, CanKillItsBearer) {
  const auto game =
      with_trouble("attach leader, kill bearer").play("{actions: [{discern: Two, drawn: X}], troubles: []}");
  EXPECT_EQ(game.names(game.church().discards), "Lead");
  EXPECT_EQ(game.church().leader, std::nullopt);
}

TEST(CommissionEffect, TheDeadStayOutUnlessResurrected) {
  EXPECT_TRUE(
      mentions(alone.act_refusal("{adjust: kill 1, reason: r, choose: Five}, {pray: Five}"), "not a member"));
  EXPECT_EQ(adjusted("kill 1, resurrect 1", "choose: Two").who_is(ready), "Lead One Three Four Five One Two");
  EXPECT_EQ(adjusted("return all gentile").table().world.size(), 18);
}

TEST(CommissionEffect, EncourageIsOneStepAndReadyIsAllTheWayUpToACost) {
  EXPECT_EQ(adjusted("exhaust all, encourage all up to 2").who_is(commissioned), "One Two One");
  EXPECT_EQ(adjusted("exhaust all, ready 1 up to 2", "choose: Two").who_is(ready), "Two");
  EXPECT_TRUE(
      mentions(alone.act_refusal("{adjust: [exhaust all, ready 1 up to 2], reason: r, choose: Three}"),
               "Three is not one"));
  EXPECT_TRUE(
      mentions(alone.act_refusal("{adjust: [exhaust all, encourage 2], reason: r, choose: [Two, Two]}"),
               "Two is not one"));
}

TEST(CommissionEffect, ThePlayersChooseOnlyAmongSeveralTargets) {
  EXPECT_EQ(adjusted("commission 2 gentile").who_is(commissioned), "Two Four");
  EXPECT_EQ(adjusted("commission 1 gentile").replay.referee.question()->names,
            (std::vector<std::string>{"Two", "Four"}));
  EXPECT_TRUE(mentions(alone.act_refusal("{pray: One, choose: Two}"), "nothing to choose"));
}

TEST(CommissionEffect, WelcomeTeamAndPer) {
  EXPECT_EQ(adjusted("draw 1 world, welcome 1", "drawn: R6").church().members.size(), 8);
  EXPECT_EQ(alone.act("{pray: [One, Two, Three, Four], adjust: team +1, reason: r}").spirit(), 11);
  const auto outreach = [](const std::string& rest) {
    return won_someone(alone.act("{reason: r, outreach: " + rest + "}"));
  };
  EXPECT_TRUE(outreach("[One, Two], drawn: Four, adjust: faith +1 per gentile"));
  EXPECT_FALSE(outreach("[One, Two], drawn: Five, adjust: faith +1 per gentile"));
  EXPECT_TRUE(outreach("Three, drawn: Four, adjust: resistance -1 per gentile"));
  EXPECT_FALSE(outreach("Four, drawn: Five, adjust: resistance -1 per gentile"));
}

TEST(CommissionLocation, OnlyTheSideThatIsUpCounts) {
  for (const int players : {1, 2}) {
    Scene scene = with("type: location", "standard spirit +2, challenge spirit -1", players);
    scene.cards += "- {name: Calm, type: event, period: early, tone: good}";
    scene.location = "X";
    scene.options = "";
    EXPECT_EQ(scene.play("{drawn: Calm}").spirit(), players == 1 ? 9 : 6);
  }
}

TEST(CommissionPrecedence, TheHigherOfTwoCardsInConflictHolds) {
  // Weakest first, each with the move that brings it into play.
  const std::vector<std::pair<std::string, std::string>> cards{
      {"name: P, type: person, faith: 1, wisdom: 1, resistance: 1, recovery_cost: 1, ethnicity: jewish", ""},
      {"name: L, type: location", ""},
      {"name: E, type: event, period: early, tone: good", ""},
      {"name: T, type: trouble", "{adjust: discern 1, reason: r, drawn: T}"},
      {"name: A, type: activity", "{play: A}"},
      {"name: B, type: blessing, kind: intervention", "{adjust: draw 1 blessing, reason: r, drawn: B}"}};
  for (std::size_t bars = 0; bars < cards.size(); ++bars) {
    for (std::size_t allows = 0; allows < cards.size(); ++allows) {
      if (bars == allows) continue;
      Scene scene{.member = "P", .hand = "A", .location = "L", .options = ""};
      std::string moves;
      for (std::size_t i = 0; i < cards.size(); ++i) {
        const char* effect = i == bars ? "on pray bar pray" : i == allows ? "on pray allow pray" : "";
        scene.cards += fmt::format("- {{{}, effects: [{}]}}\n", cards[i].first, effect);
        if (!cards[i].second.empty()) moves += cards[i].second + ", ";
      }
      const std::string round = "{drawn: E, actions: [" + moves + "{pray: P}]}";
      if (allows > bars) {
        EXPECT_EQ(scene.play(round).spirit(), 8);
      } else {
        EXPECT_TRUE(mentions(scene.refusal(round), " bars this Prayer"));
      }
    }
  }
}

TEST(CommissionReplay, ListsTheCardsWhoseTextItCouldNotApply) {
  const auto game =
      with_trouble("spirit -1").act("{adjust: [draw 1 trouble, discern 2], reason: r, drawn: [X, Doubt]}");
  EXPECT_EQ(game.names(game.replay.unapplied), "Blank Town Doubt");
}

}  // namespace
}  // namespace steward::commission
