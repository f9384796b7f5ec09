#include "tournament/schedule/proposal.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "tournament/schedule/schedule.hpp"

namespace steward::tournament {
namespace {

// More rounds than these tire children, and add little.
constexpr int most_rounds_proposed = 7;
constexpr int most_table_rounds_proposed = 4;
constexpr int fewest_for_a_cut = 8;
constexpr int fewest_for_a_cut_to_eight = 24;

class Proposer {
 public:
  Proposer(const Event& event, int minutes)
      : event_(event),
        base_{.format = event.divisions.front().plan.format, .game = event.game()},
        available_(std::max(1, minutes / minutes_for(base_, 1))) {
    for (const Division& division : event.divisions)
      players_ = std::max(players_, static_cast<int>(event.active_in(division.id).size()));
  }

  std::vector<Proposal> for_matches() && {
    if (round_robin_rounds(players_) <= most_rounds_proposed)
      offer({.system = System::round_robin}, "Everyone plays everyone");
    const int needed = rounds_in(base_);
    const std::string swiss = "Swiss rounds, in which everyone plays someone with a like score";
    for (const int cut : {8, 4}) {
      if (players_ >= (cut == 8 ? fewest_for_a_cut_to_eight : fewest_for_a_cut) &&
          (all_.empty() || !all_.back().plan.cut))
        offer({.rounds = needed, .cut = cut, .third_place = true},
              fmt::format("{} {}; then the best {} play a knockout", needed, swiss, cut));
    }
    const int rounds =
        std::min({available_, std::max(needed, most_rounds_proposed), std::max(needed, players_ / 2)});
    offer({.rounds = rounds},
          swiss + (rounds < needed ? ". Several may win every match, and then tie-breaks decide" : ""));
    if (players_ > 2)
      offer({.system = System::knockout}, "A knockout. Whoever loses is out, so half play only once");
    return std::move(all_);
  }

  std::vector<Proposal> for_tables() && {
    base_.system = System::tables;
    const int rounds = std::min(available_, most_table_rounds_proposed);
    const std::string usual =
        base_.seats_at_a_table() == 1
            ? "Everyone plays alone in each round"
            : fmt::format("Tables of up to {}, with new company in each round", base_.seats_at_a_table());
    if (base_.game_traits().has_final_table && players_ >= fewest_for_a_cut && rounds > 2)
      offer({.rounds = rounds - 1, .cut = base_.seats_at_a_table()},
            usual + "; then a final table for the best");
    offer({.rounds = rounds}, usual);
    return std::move(all_);
  }

 private:
  int rounds_in(const Plan& plan) const { return total_length(plan, event_.rules, players_).most; }

  void offer(const PlanChange& change, std::string description) {
    const Plan plan = change.applied_to(base_);
    if (const int rounds = rounds_in(plan); rounds <= available_)
      all_.push_back({plan, rounds, std::move(description)});
  }

  const Event& event_;
  Plan base_;
  int available_;  // the rounds that there is time for
  int players_ = 2;
  std::vector<Proposal> all_;
};

}  // namespace

int minutes_of_play(const Plan& plan) {
  switch (plan.game) {
    case events::EventGame::revival: break;
    case events::EventGame::saints: return 35;
    case events::EventGame::commission: return 55;
    case events::EventGame::timeline: return 20;
  }
  return plan.format == revival::Format::competitive ? 25 : 15;
}

int minutes_for(const Plan& plan, int rounds) {
  constexpr int between_rounds = 5;
  return rounds * (minutes_of_play(plan) + between_rounds);
}

std::vector<Proposal> proposals_for(const Event& event, int minutes) {
  return event.is_head_to_head() ? Proposer(event, minutes).for_matches()
                                 : Proposer(event, minutes).for_tables();
}

}  // namespace steward::tournament
