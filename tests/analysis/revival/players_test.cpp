#include <gtest/gtest.h>

#include "analysis/revival/autoplay.hpp"
#include "analysis/revival/odds.hpp"
#include "formats/revival/sheet_yaml.hpp"
#include "rules/revival/referee.hpp"
#include "support/house_rules.hpp"
#include "support/random_revival.hpp"
#include "support/revival_tables.hpp"

namespace steward::analysis {
namespace {

using namespace revival;
using testing::match_of;
using testing::sample_cards;

// Every Impact that a Basic deck can earn with all its Power-Ups, from the rulebook and without the engine.
std::vector<int> impacts(const Catalog& catalog, const Deck& deck, CardId location) {
  std::vector<int> tops;
  int bottom = 0;
  for (const CardId id : deck.cards) {
    const Card& card = catalog[id];
    if (card.type == CardType::action) bottom = card.value + 5 * static_cast<int>(card.power_ups.size());
    if (card.type != CardType::character) continue;
    tops.push_back(card.value);
    for (const CardId partner : catalog[location].partners) {
      if (lists(deck.cards, partner))
        tops.push_back((card.value + (lists(card.partners, partner) ? 5 : 0)) * 2);
    }
  }
  for (int& top : tops) top += bottom;
  return tops;
}

Haul brute_force(const Catalog& catalog, const Deck& deck, CardId location, WinnerBy by) {
  const auto rank = [by](const Haul& haul) {
    return by == WinnerBy::count ? std::tuple(haul.count, haul.value, haul.impact)
                                 : std::tuple(haul.value, haul.count, haul.impact);
  };
  Haul best;
  for (const int impact : impacts(catalog, deck, location)) {
    for (unsigned subset = 0; subset < 64; ++subset) {
      Haul haul{.impact = impact};
      for (unsigned i = 0; i < 6; ++i) {
        const CardId resource = catalog[location].resources[i];
        if ((subset >> i & 1U) != 0 && lists(deck.cards, resource))
          haul = haul + Haul{1, catalog[resource].value};
      }
      if (haul.value <= haul.impact && rank(haul) > rank(best)) best = haul;
    }
  }
  return best;
}

Outcomes over_all_line_ups(const BySeat<std::vector<Haul>>& hauls, WinnerBy by) {
  Outcomes expected;
  std::array order{0, 1, 2};
  do {
    int lead = 0;
    for (int game = 0; game < 3; ++game) {
      const auto win = winner({hauls.first[game], hauls.second[order[game]]}, by);
      if (win) lead += win->seat == Seat::first ? 1 : -1;
    }
    ++(lead > 0 ? expected.wins : lead < 0 ? expected.losses : expected.draws);
  } while (std::ranges::next_permutation(order).found);
  return expected;
}

TEST(BasicPlay, EqualsBruteForceOnRandomCatalogs) {
  int uncertain = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    testing::RandomRevival cards(Seed{seed});
    const BySeat<Deck> decks{cards.deck(Format::basic), cards.deck(Format::basic)};
    const HouseRules rules = testing::house_rules_of(seed % 2 == 0 ? "winner-by=count" : "winner-by=value");
    const Match fresh = match_of(cards.catalog(), decks.first, decks.second, rules);
    const Player best = best_player(Format::basic);
    const Match played = play_out(fresh, {best, best}, deal(fresh, Seed{seed}));
    BySeat<std::vector<Haul>> hauls;
    for (const auto& [board, result] : played.games()) {
      for (const Seat seat : seats) {
        hauls[seat].push_back(
            brute_force(cards.catalog(), decks[seat], *board.mats[seat].location, winner_by(rules)));
        ASSERT_EQ(result.hauls[seat], hauls[seat].back());
      }
    }

    const Outcomes expected = over_all_line_ups(hauls, winner_by(rules));
    EXPECT_EQ(basic_outcomes(fresh), expected);
    uncertain += expected.wins > 0 && expected.losses > 0 ? 1 : 0;
  }
  EXPECT_GT(uncertain, 20);
}

TEST(AutomaticPlay, ResolvesToTheSameResultFromItsSheet) {
  const std::array<Player, 3> players{random_player, greedy_player, strong_player};
  for (std::uint64_t seed = 0; seed < 180; ++seed) {
    SCOPED_TRACE(seed);
    testing::RandomRevival cards(Seed{seed});
    const BySeat<Deck> decks{cards.deck(Format::competitive), cards.deck(Format::competitive)};
    const HouseRules rules =
        testing::house_rules_of(seed % 2 == 0 ? "" : "disaster-wipes=one winner-by=value");
    const Match fresh = match_of(cards.catalog(), decks.first, decks.second, rules);
    const Match played = play_out(fresh, {players[seed % 3], players[seed / 3 % 3]}, deal(fresh, Seed{seed}));
    ASSERT_TRUE(played.over());
    const Sheet sheet =
        formats::read_sheet({"sheet", formats::write_sheet(sheet_of(played, {"Red", "Blue"}))});
    const Match resolved =
        referee(sheet, fresh.terms(), {fresh.holding(Seat::first), fresh.holding(Seat::second)}).match;
    EXPECT_EQ(resolved.score(), played.score());
    EXPECT_EQ(resolved.totals(), played.totals());
  }
}

TEST(AutomaticPlay, SwappingSeatsMirrorsTheMatch) {
  const auto decks = testing::sample_decks(Format::competitive);
  const Match fresh = match_of(sample_cards(), decks[0], decks[3]);
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Deal dealt = deal(fresh, Seed{seed});
    const Match played = play_out(fresh, {strong_player, greedy_player}, dealt);
    dealt.locations = dealt.locations.swapped();
    const Match mirrored =
        play_out(match_of(sample_cards(), decks[3], decks[0]), {greedy_player, strong_player}, dealt);
    for (int game = 0; game < games_per_match; ++game)
      EXPECT_EQ(played.games()[game].board.mats, mirrored.games()[game].board.mats.swapped());
  }
}

TEST(AutomaticPlay, ASeedAlwaysDealsTheSame) {
  const auto decks = testing::sample_decks(Format::competitive);
  const Deal dealt = deal(match_of(sample_cards(), decks[0], decks[1]), Seed{7});
  std::string names;
  for (const auto& cards : {dealt.locations.first, dealt.locations.second, dealt.field_events}) {
    for (int game = 0; game < games_per_match; ++game) names += sample_cards()[cards[game]].name + ';';
  }
  EXPECT_EQ(names,
            "Frost Harbour;Amber Dunes;Terrace Hills;Cloud Forest;Mango Coast;Tin Town;Good Harvest;Long "
            "Delay;Fuel Shortage;");
}

TEST(StrongPlayer, DoesNotSeeTheOpponentsDeck) {
  const auto decks = testing::sample_decks(Format::competitive);
  const Player idle = [](const View& view, Random&) {
    return view.must_move() ? Moves{view.legal_moves().front()} : Moves{};
  };
  Deck harmless = decks[3];
  std::erase_if(harmless.cards, [](CardId card) {
    return CardTypes{CardType::resource, CardType::versatile, CardType::disaster}.has(
        sample_cards()[card].type);
  });
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const Match fresh = match_of(sample_cards(), decks[0], decks[3]);
    const Deal dealt = deal(fresh, Seed{seed});
    const Match one = play_out(fresh, {strong_player, idle}, dealt);
    const Match other = play_out(match_of(sample_cards(), decks[0], harmless), {strong_player, idle}, dealt);
    for (int game = 0; game < games_per_match; ++game)
      EXPECT_EQ(one.games()[game].board, other.games()[game].board);
  }
}

TEST(StrongPlayer, DoesNotSeeASimultaneousChoice) {
  const Player watchful = [](const View& view, Random& random) {
    EXPECT_TRUE(view.board().laid(view.step(), view.opponent()).empty());
    return strong_player(view, random);
  };
  const auto decks = testing::sample_decks(Format::competitive);
  EXPECT_EQ(
      simulate(match_of(sample_cards(), decks[0], decks[3]), {watchful, watchful}, 10, Seed{1}).matches(),
      10);
}

// In the last game there is no other reason to buy less than the best.
TEST(StrongPlayer, SometimesBuysLessToPayForADisasterUnderHoldBack) {
  static int held_back = 0;
  const Player watched = [](const View& view, Random& random) {
    Moves moves = strong_player(view, random);
    if (view.step() != Step::resources || view.games().size() != 2) return moves;
    const Terms& terms = view.terms();
    if (beats(haul_of(terms, greedy_player(view, random)), haul_of(terms, moves), terms.winner_by)) {
      ++held_back;
      Board board = view.board();
      board.mats[view.seat()].resources = moves;
      EXPECT_GE(unspent(terms, board, view.seat()), disaster_cost);
    }
    return moves;
  };
  const auto decks = testing::sample_decks(Format::competitive);
  for (const Deck& other : decks)
    simulate(match_of(sample_cards(), decks[3], other, testing::house_rules_of("hold-back=true")),
             {watched, greedy_player}, 100, Seed{1}, {.threads = 1});
  EXPECT_GT(held_back, 0);
}

TEST(StrongPlayer, OtherwiseKeepsPointsForADisasterOnlyWithTheLargestPurchase) {
  static int cheaper = 0;
  const Player watched = [](const View& view, Random& random) {
    Moves moves = strong_player(view, random);
    if (view.step() != Step::resources || view.games().size() != 2) return moves;
    const Haul best = haul_of(view.terms(), greedy_player(view, random));
    const Haul bought = haul_of(view.terms(), moves);
    EXPECT_EQ(bought.count, best.count);
    cheaper += bought.value < best.value ? 1 : 0;
    return moves;
  };
  const auto decks = testing::sample_decks(Format::competitive);
  for (const Deck& other : decks)
    simulate(match_of(sample_cards(), decks[3], other), {watched, greedy_player}, 100, Seed{1},
             {.threads = 1});
  EXPECT_GT(cheaper, 0);
}

TEST(StrongPlayer, BeatsRandomAndGreedyPlayWithMirroredDecks) {
  for (const auto& [opponent, share] :
       {std::pair<Player, double>{random_player, 0.95}, {greedy_player, 0.6}}) {
    double wins = 0;
    double decided = 0;
    for (const Deck& deck : testing::sample_decks(Format::competitive)) {
      const Outcomes outcomes =
          simulate(match_of(sample_cards(), deck, deck), {strong_player, opponent}, 200, Seed{5});
      wins += static_cast<double>(outcomes.wins);
      decided += static_cast<double>(outcomes.wins + outcomes.losses);
    }
    EXPECT_GE(wins / decided, share);
  }
}

TEST(Simulation, GivesOneAnswerForAnyNumberOfThreads) {
  const auto decks = testing::sample_decks(Format::competitive);
  const Match fresh = match_of(sample_cards(), decks[0], decks[1]);
  const auto with = [&](int threads, Seed seed) {
    return simulate(fresh, {strong_player, strong_player}, 200, seed, {threads});
  };
  EXPECT_EQ(with(1, Seed{3}), with(5, Seed{3}));
  EXPECT_NE(with(1, Seed{3}), with(1, Seed{5}));
}

}  // namespace
}  // namespace steward::analysis
