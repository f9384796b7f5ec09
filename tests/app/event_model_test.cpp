// Random commands against a real database. The model is the stack of states that undo must walk back through.
#include <algorithm>
#include <functional>

#include <gtest/gtest.h>

#include "app/event/entries.hpp"
#include "app/event/history.hpp"
#include "app/event/lifecycle.hpp"
#include "app/event/players.hpp"
#include "app/event/results.hpp"
#include "app/event/rounds.hpp"
#include "base/error.hpp"
#include "support/scratch.hpp"
#include "tournament/event/audit.hpp"
#include "tournament/ranking/standings.hpp"
#include "tournament/stages/schedule.hpp"

namespace steward::app {
namespace {

using namespace tournament;

class Organiser {
 public:
  Organiser(Seed seed, const std::string& database) : random_(seed), scope_{{database, "Day"}, {}, seed} {
    Settings settings{.name = "Day", .plan = {.cut = chance(2) ? 2 + below(5) : 0}};
    if (settings.plan.cut != 0) settings.plan.third_place = chance(2);
    settings.new_divisions = {"A", std::array{"B", "B:round-robin", "B:knockout"}[below(3)]};
    start_event(scope_, settings);
    scope_.seed.reset();
    for (int i = 4 + below(26); i > 0; --i) add();
    states_ = {state()};
  }

  void step() {
    const std::string file = testing::bytes_of(scope_.workspace.database);
    if (states_.size() > 1 && chance(9)) return take_back();
    try {
      act();
    } catch (const Error& refusal) {
      ++refusals;
      ASSERT_EQ(refusal.cause().code.find("database"), std::string::npos) << refusal.what();
      ASSERT_TRUE(testing::bytes_of(scope_.workspace.database) == file)
          << "changed although refused: " << refusal.what();
      return;
    }
    const Event now = state();
    ASSERT_EQ(audit(now), std::vector<std::string>{});
    ASSERT_EQ(standings(now, DivisionId{1}).size() + standings(now, DivisionId{2}).size(),
              now.players.size());
    if (now != states_.back()) states_.push_back(now);
    most_rounds = std::max(most_rounds, now.rounds_paired());
  }

  void take_everything_back() {
    while (states_.size() > 1 && !::testing::Test::HasFailure()) take_back();
  }

  int refusals = 0;
  int most_rounds = 0;

 private:
  int below(int bound) { return static_cast<int>(random_.below(bound)); }
  bool chance(int one_in) { return below(one_in) == 0; }
  Event state() const { return read_event(scope_); }
  std::string anyone() { return std::to_string(1 + below(entered_)); }
  Results results() { return chance(2) ? Results::keep : Results::discard; }
  Leave leave() { return {chance(2) ? Leave::Correct::yes : Leave::Correct::no, results()}; }
  std::optional<std::string> division() {
    return chance(2) ? std::nullopt : std::optional(chance(2) ? "A" : "B");
  }

  void take_back() {
    undo(scope_.workspace);
    states_.pop_back();
    ASSERT_TRUE(state() == states_.back()) << "undo did not restore the state before";
  }

  void add() {
    const Details details{chance(2) ? "A" : "B", chance(3) ? "Siblings" : "", chance(8) ? 1 + below(6) : 0};
    add_players(
        scope_, catalogs_, {"P" + std::to_string(++entered_)}, {},
        {.defaults = details, .arrival = chance(4) ? Arrival::from_next_round : Arrival::seat_if_possible});
  }

  Result any_result() {
    return random_.pick(std::vector<Result>{{{2, 0}},
                                            {{0, 2}},
                                            {{2, 1}},
                                            {{1, 2}},
                                            {{2, 0}},
                                            {{0, 2}},
                                            {{1, 1, 1}},
                                            Result::agreed_draw(),
                                            Result::both_absent(),
                                            Result::forfeit_by(Side::first)});
  }

  void report_open_table() {
    const Event& event = states_.back();
    const auto open = open_matches(event);
    if (open.empty()) return expect_seated(pair_round(scope_, division()));
    report_result(scope_, {.table = event[random_.pick(open)].table, .result = any_result()}, {});
  }

  static void expect_seated(const views::Pairings& pairings) {
    const Event& event = pairings.event;
    for (const views::RoundId id : pairings.rounds) {
      const Round& round = views::round_at(event, id);
      if (round.stage == System::knockout) continue;
      for (const Player& player : event.players) {
        const bool due = player.active && player.division == id.division &&
                         player.arranged_for(id.number) != Arrangement::sits_out;
        EXPECT_EQ(std::ranges::count_if(round.matches,
                                        [&](const Match& m) { return m.side_of(player.id).has_value(); }),
                  due ? 1 : 0)
            << player.name << " in round " << id.number;
      }
    }
  }

  void act() {
    if (!chance(3)) return report_open_table();
    const std::vector<std::function<void()>> actions{
        [&] { add(); },
        [&] { drop_players(scope_, {anyone()}); },
        [&] { reinstate_player(scope_, anyone()); },
        [&] { rename_player(scope_, anyone(), "Q" + anyone()); },
        [&] {
          change_players(scope_, {anyone()}, {division(), "Club", below(4)});
        },
        [&] {
          arrange_round(scope_, anyone(), {}, chance(2) ? Arrangement::sits_out : Arrangement::awarded_bye);
        },
        [&] { expect_seated(pair_round(scope_, division())); },
        [&] { expect_seated(redo_round(scope_, division(), results())); },
        [&] { swap_players(scope_, anyone(), anyone(), results()); },
        [&] {
          report_result(scope_, {.round = 1 + below(5), .player = anyone(), .result = any_result()}, leave());
        },
        [&] { give_penalty(scope_, anyone(), {}, random_.pick(penalty_kinds.values()), "late", leave()); },
        [&] { change_settings(scope_, {.plan = {.rounds = below(6)}, .only_division = division()}); },
        [&] { chance(2) ? finish_event(scope_) : reopen_event(scope_); },
    };
    random_.pick(actions)();
  }

  Random random_;
  Scope scope_;
  Catalogs catalogs_{{}};
  int entered_ = 0;
  std::vector<Event> states_;
};

class EventModel : public ::testing::TestWithParam<std::uint64_t> {};

TEST_P(EventModel, SeatsEveryoneOnceRefusesCleanlyAndUndoesExactly) {
  const testing::Scratch folder;
  Organiser organiser(Seed{GetParam()}, folder / "model.db");
  for (int step = 0; step < 200 && !HasFailure(); ++step) organiser.step();
  organiser.take_everything_back();
  EXPECT_GT(organiser.refusals, 0);
  EXPECT_GT(organiser.most_rounds, 0);
}

INSTANTIATE_TEST_SUITE_P(Seeds, EventModel, ::testing::Range<std::uint64_t>(0, 12));

}  // namespace
}  // namespace steward::app
