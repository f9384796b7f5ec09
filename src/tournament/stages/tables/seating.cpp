#include "tournament/stages/tables/seating.hpp"

#include <algorithm>
#include <map>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "rules/core/seating.hpp"
#include "tournament/schedule/lot.hpp"
#include "tournament/stages/tables/designs.hpp"
#include "tournament/stages/tables/search.hpp"

namespace steward::tournament::tables {
namespace {

// Numbers the division's players from 0, for the search: the active ones first, group after group and within
// that by lot, which is the order that the designs keep apart.
class Numbering {
 public:
  Numbering(const Event& event, DivisionId division, std::vector<PlayerId> in_order_of_lot)
      : players_(std::move(in_order_of_lot)), active_(static_cast<int>(players_.size())) {
    std::map<std::string, int> known{{"", Room::no_group}};
    std::map<PlayerId, int> group_of;
    for (const PlayerId player : players_)
      group_of[player] =
          known.try_emplace(person_key(event[player].group), static_cast<int>(known.size())).first->second;
    std::ranges::stable_sort(players_, std::greater(), [&](PlayerId player) { return group_of[player]; });
    for (const PlayerId player : event[division].members) {
      if (!event[player].plays()) players_.push_back(player);
    }
    for (const PlayerId player : players_) {
      numbers_[player] = static_cast<int>(groups_.size());
      groups_.push_back(group_of[player]);
    }
  }

  int active() const { return active_; }
  const std::vector<int>& groups() const { return groups_; }
  PlayerId player(int number) const { return players_[number]; }

  // A player who was planned for, and has since moved to another division, has no number.
  template <class Players>
  Company company_of(const Players& players) const {
    Company company;
    for (const PlayerId player : players) {
      if (const auto found = numbers_.find(player); found != numbers_.end()) company.push_back(found->second);
    }
    return company;
  }

 private:
  std::vector<PlayerId> players_;
  int active_;
  std::vector<int> groups_;
  std::map<PlayerId, int> numbers_;
};

Timetable starting_plan(const Division& division, const Numbering& numbering, const Round& round,
                        int rounds) {
  if (division.rounds.empty()) {
    const auto tables =
        static_cast<int>(table_sizes(numbering.active(), division.plan.seats_at_a_table()).size());
    return design_for(numbering.active(), tables, rounds);
  }
  Timetable plan = mapped(division.rounds.back().outlook, [&](const TablePlan& later) {
    return mapped(later, [&](const std::vector<PlayerId>& table) { return numbering.company_of(table); });
  });
  // Planned rounds may come in any order, so a redraw takes another first.
  if (!plan.empty()) std::ranges::rotate(plan, plan.begin() + round.attempt % std::ssize(plan));
  return plan;
}

}  // namespace

std::vector<PlayerId> playing_in(const Event& event, std::vector<PlayerId> players, int round) {
  std::erase_if(players, [&](PlayerId player) { return event[player].arranged_for(round).has_value(); });
  return players;
}

std::vector<TablePlan> plan_tables(const Event& event, DivisionId id, const Round& round, int later_rounds) {
  // A large field has room enough to be planned a few rounds at a time.
  constexpr int most_planned_seats = 4000;
  const Division& division = event[id];
  const std::vector<PlayerId> active = by_lot(event, id, round);
  const Numbering numbering(event, id, active);
  const int rounds = std::clamp(most_planned_seats / numbering.active(), 1, later_rounds + 1);
  Random random(derive(derive(derive(event.seed, "tables"), round.number), round.attempt));

  Timetable plan = starting_plan(division, numbering, round, rounds);
  plan.resize(rounds);
  for (int ahead = 0; ahead < rounds; ++ahead) {
    std::vector<int> players = numbering.company_of(playing_in(event, active, round.number + ahead));
    random.shuffle(players);
    std::ranges::stable_sort(players, {}, [&](int player) { return numbering.groups()[player]; });
    plan[ahead] = refitted(std::move(plan[ahead]), players,
                           table_sizes(static_cast<int>(players.size()), division.plan.seats_at_a_table()));
  }
  std::erase(plan, Layout());

  const Timetable played = mapped(division.rounds, [&](const Round& earlier) {
    return mapped(earlier.matches, [&](const Match& match) { return numbering.company_of(match.seats()); });
  });
  Room room(numbering.groups(), played, std::move(plan));
  improve(room, Seed{random.next()});
  return mapped(room.planned(), [&](const Layout& layout) {
    return mapped(layout, [&](const Company& company) {
      return mapped(company, [&](int number) { return numbering.player(number); });
    });
  });
}

}  // namespace steward::tournament::tables
