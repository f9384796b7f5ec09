#include "tournament/stages/tables/seating.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/random.hpp"
#include "rules/core/seating.hpp"
#include "tournament/schedule/lot.hpp"
#include "tournament/stages/tables/designs.hpp"
#include "tournament/stages/tables/room.hpp"

namespace steward::tournament::tables {
namespace {

// Where the search looks for a player to exchange seats with.
enum class Reach { own_table, whole_room };

// The search's parameters. They were found by experiment, on fields that change during the day.
struct Tuning {
  int effort = 1;
  int odds_against_worse = 100;
  int odds_against_trading = 1;
};

Tuning tuning_for(Aim aim) {
  if (aim == Aim::no_repeats) return {5, 40, 10};
  return aim == Aim::small_tables ? Tuning{3, 40, 10} : Tuning();
}

// A local search for one aim. Each player whose seat violates the aim makes the best exchange available, if
// that is no worse. Occasionally a worse exchange is accepted, to escape a local minimum.
class Search {
 public:
  Search(Room& room, Aim aim, Reach reach, Seed seed) : room_(room), aim_(aim), reach_(reach), random_(seed) {
    for (const Layout& layout : room.planned()) {
      std::vector<int>& players = players_.emplace_back();
      for (const TablePlayers& company : layout) append(players, company);
      random_.shuffle(players);
      sitters_ += std::ssize(players);
    }
    const std::int64_t effort = tuning_for(aim).effort;
    most_tries_ = std::max(effort * 40'000'000 / room.work_of_exchange(), sitters_ * 80);
    patience_ = effort * 300 * sitters_ * std::ssize(players_.front());
  }

  void run() && {
    while (goes_on()) {
      std::vector<PlayerInRound> troubled = room_.troubled(aim_);
      if (troubled.empty()) break;
      tries_ += sitters_ / 4 + 1;
      random_.shuffle(troubled);
      // In a large room, the fewer players violate the aim, the more exchanges each of them can try.
      const std::size_t looks = std::max<std::size_t>(64, players_.front().size() / troubled.size());
      for (const PlayerInRound sitter : troubled) {
        if (!goes_on() || !room_.violates_aim(sitter, aim_)) continue;
        move(sitter, looks);
        if (reach_ == Reach::whole_room && players_.size() > 1 &&
            happens(tuning_for(aim_).odds_against_trading))
          trade_every_round(sitter);
      }
    }
    take_back_to(0);
  }

 private:
  struct Exchange {
    PlayerInRound sitter;
    int other = 0;
  };

  bool happens(int odds_against) { return random_.below(odds_against) == 0; }
  bool goes_on() const { return tries_ < most_tries_ && tries_ - tries_at_best_ < patience_; }

  bool is_worth_trying(PlayerInRound sitter, int other) const {
    if (aim_ == Aim::seats) return other != sitter.player;
    return &room_.players_of({sitter.round, other}) != &room_.players_of(sitter);
  }

  void move(PlayerInRound sitter, std::size_t looks) {
    const std::vector<int>& others =
        reach_ == Reach::own_table ? room_.players_of(sitter) : players_[sitter.round];
    std::optional<std::pair<Cost, int>> best;
    const std::size_t start = random_.below(others.size());
    for (std::size_t i = 0; i < std::min(looks, others.size()); ++i) {
      const int other = others[(start + i) % others.size()];
      ++tries_;
      if (!is_worth_trying(sitter, other)) continue;
      const Cost cost = room_.cost_of_exchange(sitter, other, aim_);
      if (!best || cost < best->first) best = {cost, other};
    }
    if (!best || (best->first > Cost() && !happens(tuning_for(aim_).odds_against_worse))) return;
    apply({sitter, best->second}, best->first);
    keep_if_best();
  }

  // Swaps the player with a random other in every planned round, and keeps the swap if it is no worse. This
  // preserves a tight timetable, in which any single exchange would cause a repeated meeting.
  void trade_every_round(PlayerInRound sitter) {
    const int other = random_.pick(players_[sitter.round]);
    if (other == sitter.player) return;
    const std::size_t mark = since_best_.size();
    const Cost before = above_best_;
    for (int round = 0; round < std::ssize(players_); ++round) {
      const PlayerInRound mover{round, sitter.player};
      if (!room_.is_seated(mover) || !room_.is_seated({round, other})) continue;
      tries_ += 2;
      apply({mover, other}, room_.cost_of_exchange(mover, other, aim_));
    }
    if (above_best_ <= before) return keep_if_best();
    take_back_to(mark);
    above_best_ = before;
  }

  void apply(Exchange exchange, const Cost& cost) {
    room_.exchange(exchange.sitter, exchange.other);
    since_best_.push_back(exchange);
    above_best_ += cost;
  }

  void keep_if_best() {
    if (above_best_ >= Cost()) return;
    above_best_ = {};
    since_best_.clear();
    tries_at_best_ = tries_;
  }

  void take_back_to(std::size_t mark) {
    for (; since_best_.size() > mark; since_best_.pop_back())
      room_.exchange(since_best_.back().sitter, since_best_.back().other);
  }

  Room& room_;
  Aim aim_;
  Reach reach_;
  Random random_;
  std::vector<std::vector<int>> players_;  // the players of each planned round
  std::int64_t sitters_ = 0;
  std::int64_t most_tries_ = 0;
  std::int64_t patience_ = 0;  // how many tries without an improvement end the search
  std::int64_t tries_ = 0;
  std::int64_t tries_at_best_ = 0;
  Cost above_best_;
  std::vector<Exchange> since_best_;
};

// Exchanges seats in the planned rounds, for one aim after another, and never leaves the plan worse than it
// was. It is bounded by the work done, not by the clock, so the same seed gives the same plan.
void improve(Room& room, Seed seed) {
  for (const Aim aim : {Aim::no_repeats, Aim::small_tables, Aim::groups_apart})
    Search(room, aim, Reach::whole_room, seed).run();
  for (const Reach reach : {Reach::own_table, Reach::whole_room}) Search(room, Aim::seats, reach, seed).run();
}

// Numbers the division's players from 0, for the search. Active players come first, group by group and in
// random order within a group, because the designs keep neighbouring numbers apart.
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

  // Returns the players' numbers, leaving out anyone who has moved to another division since being planned.
  template <class Players>
  TablePlayers players_of(const Players& players) const {
    TablePlayers company;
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
  Timetable plan = mapped(division.rounds.back().later_rounds, [&](const TablePlan& later) {
    return mapped(later, [&](const std::vector<PlayerId>& table) { return numbering.players_of(table); });
  });
  // Planned rounds may be played in any order, so a redraw starts with a different one.
  if (!plan.empty()) std::ranges::rotate(plan, plan.begin() + round.attempt % std::ssize(plan));
  return plan;
}

}  // namespace

std::vector<PlayerId> playing_in(const Event& event, std::vector<PlayerId> players, int round) {
  std::erase_if(players, [&](PlayerId player) { return event[player].arranged_for(round).has_value(); });
  return players;
}

std::vector<TablePlan> plan_tables(const Event& event, DivisionId id, const Round& round, int later_rounds) {
  // A large field easily avoids repeats, so it is planned only a few rounds at a time.
  constexpr int most_planned_seats = 4000;
  const Division& division = event[id];
  const std::vector<PlayerId> active = by_lot(event, id, round);
  const Numbering numbering(event, id, active);
  const int rounds = std::clamp(most_planned_seats / numbering.active(), 1, later_rounds + 1);
  Random random(derive(derive(derive(event.seed, "tables"), round.number), round.attempt));

  Timetable plan = starting_plan(division, numbering, round, rounds);
  plan.resize(rounds);
  for (int ahead = 0; ahead < rounds; ++ahead) {
    std::vector<int> players = numbering.players_of(playing_in(event, active, round.number + ahead));
    random.shuffle(players);
    std::ranges::stable_sort(players, {}, [&](int player) { return numbering.groups()[player]; });
    plan[ahead] = refitted(std::move(plan[ahead]), players,
                           table_sizes(static_cast<int>(players.size()), division.plan.seats_at_a_table()));
  }
  std::erase(plan, Layout());

  const Timetable played = mapped(division.rounds, [&](const Round& earlier) {
    return mapped(earlier.matches, [&](const Match& match) { return numbering.players_of(match.seats); });
  });
  Room room(numbering.groups(), played, std::move(plan));
  improve(room, Seed{random.next()});
  return mapped(room.planned(), [&](const Layout& layout) {
    return mapped(layout, [&](const TablePlayers& company) {
      return mapped(company, [&](int number) { return numbering.player(number); });
    });
  });
}

}  // namespace steward::tournament::tables
