// Whatever happens around them, someone who wins every match finishes first in a round robin or a bracket.
#include <algorithm>

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/operations/reporting.hpp"
#include "tournament/operations/roster.hpp"
#include "tournament/operations/rounds.hpp"
#include "tournament/operations/settings.hpp"
#include "tournament/ranking/standings.hpp"
#include "tournament/schedule/schedule.hpp"

namespace steward::tournament {
namespace {

const std::vector<PlanChange> plans_with_a_champion{
    {.system = System::round_robin},
    {.system = System::round_robin, .cycles = 2},
    {.system = System::round_robin, .cut = 2},
    {.pools = 2},
    {.cut = 4, .pools = 2},
    {.cut = 2, .pools = 2, .consolation = true},
    {.system = System::knockout},
    {.system = System::knockout, .third_place = true, .consolation = true},
    {.system = System::knockout, .consolation = true},
    {.system = System::double_elimination},
};

class UnbeatenRun {
 public:
  explicit UnbeatenRun(Seed seed)
      : random_(seed),
        event_(new_event("Day", seed,
                         plans_with_a_champion[number(seed) % plans_with_a_champion.size()].applied_to({}))) {
    for (auto players = 4 + random_.below(6); players > 0; --players) enter();
  }

  // Empty if the champion never had an opponent.
  std::optional<Standing> play() {
    const bool can_come_late = !first_stage(event_[only]).traits.eliminates;
    const auto arrival = static_cast<int>(can_come_late ? random_.below(3) : 0);
    for (int round = 0; round <= arrival || can_pair(); ++round) {
      if (round > 0) disturb();
      if (round == arrival) champion_ = try_to_enter();
      report_all();
      if (can_pair()) pair_next(event_, {});
      report_all();
    }
    const std::vector<Standing> table = standings(event_, only);
    const auto own = std::ranges::find(table, champion_, &Standing::player);
    if (own == table.end() || !has_played_ || phase_of(event_, only) != Phase::complete) return std::nullopt;
    EXPECT_EQ(std::ranges::count_if(table,
                                    [&](const Standing& row) {
                                      return row.rank == 1 &&
                                             (event_[row.player].pool == event_[own->player].pool ||
                                              event_[only].plan.cut);
                                    }),
              1);
    return *own;
  }

 private:
  static constexpr DivisionId only{1};

  bool can_pair() const {
    return phase_of(event_, only) == Phase::ready && !obstacle_to_pairing(event_, only);
  }

  PlayerId enter() {
    const PlayerId player = Registrar(event_).add("P" + std::to_string(event_.players.size()), {});
    admit(event_, {player});
    return player;
  }

  std::optional<PlayerId> try_to_enter() {
    return is_eliminating(event_[only]) ? std::nullopt : std::optional(enter());
  }

  // Another player comes, leaves or misses a round.
  void disturb() {
    const PlayerId other = random_.pick(event_.players).id;
    const auto sit_out = [&](Event& event) { arrange(event, other, {}, Arrangement::sits_out); };
    const auto what = random_.below(8);
    if (what == 0 && event_.players.size() < 12) try_to_enter();
    if (other == champion_) return;
    if (what == 1 || what == 2) drop(event_, {other});
    if (what == 3 && would_work(event_, sit_out)) sit_out(event_);
  }

  void report_all() {
    for (const MatchId id : open_matches(event_)) {
      const auto side = champion_ ? event_[id].side_of(*champion_) : std::nullopt;
      has_played_ = has_played_ || side;
      // The champion wins narrowly, and the others clearly, so that no tie-break helps.
      const Score score = side ? Score{2, 1} : Score{2, 0};
      const bool first_wins = side ? side == Side::first : random_.below(2) == 0;
      record(event_, id, MatchResult{first_wins ? score : score.mirrored()}, {});
    }
  }

  Random random_;
  Event event_;
  std::optional<PlayerId> champion_;
  bool has_played_ = false;
};

TEST(Champion, WhoWinsEveryMatchFinishesFirstAlone) {
  int played_out = 0;
  for (std::uint64_t seed = 0; seed < 1000 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const std::optional<Standing> champion = UnbeatenRun(Seed{seed}).play();
    if (!champion) continue;
    ++played_out;
    EXPECT_EQ(champion->rank, 1);
  }
  EXPECT_GT(played_out, 700);
}

}  // namespace
}  // namespace steward::tournament
