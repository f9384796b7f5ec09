#include "rules/commission/deal.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "rules/commission/cards.hpp"
#include "rules/commission/pile.hpp"
#include "support/errors.hpp"

namespace steward::commission {
namespace {

using testing::error_of;
using testing::mentions;

const Catalog& cards() {
  return testing::commission_sample();
}

commission::Setup for_players(int count) {
  return {.players = numbered_players(count)};
}

template <class Field, class Value>
auto count(const Pile& pile, Field Card::*field, Value value) {
  return std::ranges::count_if(pile, [&](CardId id) { return cards()[id].*field == value; });
}

Pile on_the_table(const Deal& dealt) {
  Pile all;
  for (Pile pile : {dealt.events, dealt.world, dealt.blessings, dealt.troubles}) move_all(pile, all);
  for (const StartingChurch& church : dealt.churches) {
    for (Pile pile : {church.members, church.hand, church.troubles, Pile{church.leader, church.location}})
      move_all(pile, all);
  }
  return all;
}

int copies_of(CardType type, const commission::Setup& setup) {
  int copies = 0;
  for (const CardId id : cards().ids()) {
    if (cards()[id].type == type && setup.keeps(cards()[id])) copies += cards()[id].copies;
  }
  return copies;
}

// 2,000 seeds, spread over one to four players, with and without the mature cards.
template <class Check>
void for_many_deals(const Check& check) {
  static const auto deals = [] {
    std::vector<std::pair<commission::Setup, Deal>> all;
    for (int seed = 0; seed < 2000; ++seed) {
      commission::Setup setup = for_players(1 + seed % 4);
      if (seed % 8 >= 4) setup.mature = Mature::removed;
      all.emplace_back(setup, deal(setup, cards(), Seed(seed)));
    }
    return all;
  }();
  for (const auto& [setup, dealt] : deals) {
    check(setup, dealt);
    ASSERT_FALSE(::testing::Test::HasFailure()) << "seed " << number(*dealt.seed);
  }
}

TEST(CommissionDeal, EventSteps1And2PutTwoGoodAndTwoBadLaterYearsAtTheBottom) {
  for_many_deals([](const auto&, const Deal& dealt) {
    ASSERT_EQ(dealt.events.size(), 7);
    const Pile bottom(dealt.events.begin() + 3, dealt.events.end());
    EXPECT_EQ(count(bottom, &Card::period, Period::later), 4);
    EXPECT_EQ(count(bottom, &Card::tone, Tone::good), 2);
  });
}

TEST(CommissionDeal, EventStep3PutsThreeOfTwoGoodAndTwoBadEarlyDaysOnTop) {
  for_many_deals([](const auto&, const Deal& dealt) {
    const Pile top(dealt.events.begin(), dealt.events.begin() + 3);
    EXPECT_EQ(count(top, &Card::period, Period::early), 3);
    EXPECT_LE(count(top, &Card::tone, Tone::good), 2);
    EXPECT_LE(count(top, &Card::tone, Tone::bad), 2);
  });
}

TEST(CommissionDeal, WorldSteps1And2AndChurchSteps4And8GiveSixPeopleAndOneActivity) {
  for_many_deals([](const commission::Setup& setup, const Deal& dealt) {
    EXPECT_EQ(dealt.churches.size(), setup.players.size());
    for (const StartingChurch& church : dealt.churches) {
      EXPECT_EQ(church.members.size(), 6);
      EXPECT_EQ(count(church.members, &Card::type, CardType::person), 6);
      ASSERT_EQ(church.hand.size(), 1);
      EXPECT_EQ(cards()[church.hand.front()].type, CardType::activity);
    }
  });
}

TEST(CommissionDeal, WorldStep3TakesTwelvePeopleAndFourActivitiesForEachPlayer) {
  for_many_deals([](const commission::Setup& setup, const Deal& dealt) {
    EXPECT_EQ(dealt.world.size(), 16 * setup.size());
    EXPECT_EQ(count(dealt.world, &Card::type, CardType::person), 12 * setup.size());
    EXPECT_EQ(count(dealt.world, &Card::type, CardType::activity), 4 * setup.size());
  });
}

TEST(CommissionDeal, BlessingAndTroubleSteps1And2AndChurchStep6UseEveryCard) {
  for_many_deals([](const commission::Setup& setup, const Deal& dealt) {
    EXPECT_EQ(count(dealt.blessings, &Card::type, CardType::blessing), copies_of(CardType::blessing, setup));
    EXPECT_EQ(count(dealt.troubles, &Card::type, CardType::trouble),
              copies_of(CardType::trouble, setup) - setup.size());
    for (const StartingChurch& church : dealt.churches) {
      ASSERT_EQ(church.troubles.size(), 1);
      EXPECT_EQ(cards()[church.troubles.front()].type, CardType::trouble);
    }
  });
}

TEST(CommissionDeal, ChurchSteps1And5GiveANamedLeaderAndALocation) {
  for_many_deals([](const auto&, const Deal& dealt) {
    for (const StartingChurch& church : dealt.churches) {
      EXPECT_EQ(cards()[church.leader].type, CardType::named_person);
      EXPECT_EQ(cards()[church.location].type, CardType::location);
    }
  });
}

TEST(CommissionDeal, ChurchStep2PicksTheSide) {
  EXPECT_EQ(for_players(1).side(), Side::standard);
  commission::Setup setup = for_players(2);
  EXPECT_EQ(setup.side(), Side::challenge);
  setup.variant = Variant::learning;
  EXPECT_EQ(setup.side(), Side::standard);
  setup.rules.set("location-side=challenge");
  EXPECT_EQ(setup.side(), Side::challenge);
}

TEST(CommissionDeal, EveryKeptCopyIsOnTheTableOrInTheBox) {
  for_many_deals([](const commission::Setup& setup, const Deal& dealt) {
    std::vector<int> copies(cards().ids().size() + card_types.words.size());
    for (const Pile& pile : {on_the_table(dealt), dealt.box}) {
      for (const CardId id : pile) ++copies.at(static_cast<std::size_t>(id));
    }
    for (const CardId id : cards().ids()) {
      const bool removed = cards()[id].mature && setup.mature == Mature::removed;
      EXPECT_EQ(copies[static_cast<std::size_t>(id)], removed ? 0 : cards()[id].copies);
    }
  });
}

TEST(CommissionDeal, ChoicesAndTheLearningGameLeaveTheOtherPilesAlone) {
  const Deal plain = deal(for_players(2), cards(), Seed{5});
  commission::Setup setup = for_players(2);
  setup.variant = Variant::learning;
  setup.choose(&Player::leader, {"any", cards()[plain.churches[0].leader].name});
  const Deal chosen = deal(setup, cards(), Seed{5});
  EXPECT_TRUE(chosen.events.empty());
  EXPECT_EQ(chosen.churches[1].leader, plain.churches[0].leader);
  EXPECT_NE(chosen.churches[0].leader, plain.churches[0].leader);
  EXPECT_EQ(chosen.world, plain.world);
  EXPECT_EQ(chosen.troubles, plain.troubles);
}

TEST(CommissionDeal, RefusesAChoiceThatCannotBeHad) {
  const auto choosing = [](const std::vector<std::string>& leaders) {
    commission::Setup setup = for_players(2);
    return error_of([&] {
      setup.choose(&Player::leader, leaders);
      deal(setup, cards(), Seed{1});
    });
  };
  EXPECT_TRUE(mentions(choosing({"Neria the Bolt"}).fix.text(), "Neria the Bold"));
  EXPECT_EQ(choosing({"Baker"}).code, "wrong-type");
  EXPECT_TRUE(mentions(choosing({"Neria the Bold", "neria the bold"}).message, "more often than its 1 copy"));
  EXPECT_TRUE(mentions(choosing({"a", "b", "c"}).message, "only 2 players"));
}

TEST(CommissionDeal, NamesEachKindThatIsShort) {
  commission::Setup setup = for_players(5);
  setup.mature = Mature::removed;
  EXPECT_EQ(shortages(setup, cards()),
            (std::vector<std::string>{"People: 90 needed, 76 in the catalog without its 2 mature cards",
                                      "Activities: 25 needed, 22 in the catalog without its 1 mature card"}));
}

// Pearson's test of which card lands in one place. The bound is the 99.9th percentile, by Wilson and
// Hilferty.
template <class Where>
void expect_uniform(const char* place, const Where& where, const std::map<CardId, double>& weights) {
  constexpr int deals = 4000;
  static const auto all = [] {
    std::vector<Deal> dealt;
    dealt.reserve(deals);
    for (int seed = 0; seed < deals; ++seed) dealt.push_back(deal(for_players(1), cards(), Seed(seed)));
    return dealt;
  }();
  std::map<CardId, int> seen;
  for (const Deal& dealt : all) ++seen[where(dealt)];
  ASSERT_EQ(seen.size(), weights.size()) << place;
  double statistic = 0;
  for (const auto& [id, share] : weights)
    statistic += std::pow(seen[id] - deals * share, 2) / (deals * share);
  const auto freedom = static_cast<double>(weights.size() - 1);
  const double spread = 2 / (9 * freedom);
  EXPECT_LT(statistic, freedom * std::pow(1 - spread + 3.09 * std::sqrt(spread), 3)) << place;
}

// Each card's chance of being the one drawn from among `kind`, times `share`.
std::map<CardId, double> shares(const Need& kind, double share = 1, std::map<CardId, double> others = {}) {
  int copies = 0;
  for (const CardId id : cards().ids()) copies += kind.is_met_by(cards()[id]) ? cards()[id].copies : 0;
  for (const CardId id : cards().ids()) {
    if (kind.is_met_by(cards()[id])) others[id] = share * cards()[id].copies / copies;
  }
  return others;
}

TEST(CommissionDeal, EveryPlaceIsUniform) {
  const auto events = [](Period period) {
    return shares({CardType::event, 0, period, Tone::good}, 0.5,
                  shares({CardType::event, 0, period, Tone::bad}, 0.5));
  };
  const auto world = shares({CardType::person}, 0.75, shares({CardType::activity}, 0.25));
  // clang-format off
  expect_uniform("first Event", [](const Deal& d) { return d.events.front(); }, events(Period::early));
  expect_uniform("last Event", [](const Deal& d) { return d.events.back(); }, events(Period::later));
  expect_uniform("World top", [](const Deal& d) { return d.world.front(); }, world);
  expect_uniform("World bottom", [](const Deal& d) { return d.world.back(); }, world);
  expect_uniform("Blessing", [](const Deal& d) { return d.blessings.front(); }, shares({CardType::blessing}));
  expect_uniform("Trouble", [](const Deal& d) { return d.churches[0].troubles[0]; }, shares({CardType::trouble}));
  expect_uniform("member", [](const Deal& d) { return d.churches[0].members[5]; }, shares({CardType::person}));
  expect_uniform("hand", [](const Deal& d) { return d.churches[0].hand[0]; }, shares({CardType::activity}));
  expect_uniform("Leader", [](const Deal& d) { return d.churches[0].leader; }, shares({CardType::named_person}));
  expect_uniform("Location", [](const Deal& d) { return d.churches[0].location; }, shares({CardType::location}));
  // clang-format on
}

}  // namespace
}  // namespace steward::commission
