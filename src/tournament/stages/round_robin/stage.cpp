#include "tournament/stages/round_robin/stage.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/schedule/lot.hpp"
#include "tournament/schedule/schedule.hpp"
#include "tournament/stages/round_robin/timetable.hpp"
#include "tournament/stages/swiss/stage.hpp"

namespace steward::tournament::round_robin {
namespace {

// The largest pool that gets a timetable. A larger pool cannot play half a cycle within the limit on rounds,
// and until half a cycle is played, a round without a rematch always exists (Dirac's theorem).
constexpr int largest_timetable = 2 * limits::rounds + 2;

bool needs_timetable(const Pool& pool) {
  return !pool.rounds.empty() && pool.size() <= largest_timetable;
}

// Returns the number of cycles to plan. A fixed number of rounds runs into as many cycles as it needs.
int cycles_of(const Plan& plan) {
  return plan.rounds ? limits::rounds + 1 : plan.cycles;
}

int rounds_to_come(const Pool& pool, const Plan& plan) {
  if (!needs_timetable(pool))
    return plan.cycles * round_robin_rounds(pool.size()) - static_cast<int>(pool.rounds.size());
  Timetable timetable(pool, plan.cycles);
  int rounds = 0;
  while (timetable.next()) ++rounds;
  return rounds;
}

class PoolDraw {
 public:
  PoolDraw(const Pool& pool, const Plan& plan)
      : pool_(pool), plan_(plan), round_(static_cast<int>(pool.rounds.size()) + 1) {}

  std::vector<Match> matches() const {
    Timetable timetable(pool_, cycles_of(plan_));
    std::optional<Fixtures> now = timetable.next();
    while (now && !pool_.gives_byes &&
           std::ranges::all_of(now->pairs, [&](Pair pair) { return !can_meet(pair); }))
      now = timetable.next();
    if (!now) return {};

    std::vector<Pair> pairs = now->pairs;
    std::erase_if(pairs, [&](Pair pair) { return !can_meet(pair); });
    const std::size_t tables = pairs.size();
    append(pairs, rest_of_cycle(timetable, now->cycle));
    balance_sides(pool_.size(), played(), pairs);
    pairs.resize(tables);
    auto all = mapped(pairs, [&](Pair pair) { return Match{.seats = {id(pair.first), id(pair.second)}}; });
    return joined(std::move(all), byes(now->pairs));
  }

 private:
  PlayerId id(int member) const { return pool_.members[member].player->id; }
  bool is_here(int member) const {
    return pool_.is_active(member) && !pool_.members[member].player->arranged_for(round_);
  }
  bool can_meet(Pair pair) const { return is_here(pair.first) && is_here(pair.second); }

  std::vector<Pair> played() const {
    std::vector<Pair> all;
    for (const Pool::PastRound& round : pool_.rounds) append(all, round.pairs);
    return all;
  }

  std::vector<Pair> rest_of_cycle(Timetable& timetable, int cycle) const {
    std::vector<Pair> all;
    for (int round = round_ + 1; round <= plan_.rounds.value_or(limits::rounds); ++round) {
      const auto later = timetable.next();
      if (!later || later->cycle != cycle) break;
      append(all, later->pairs);
    }
    std::erase_if(all,
                  [&](Pair pair) { return !pool_.is_active(pair.first) || !pool_.is_active(pair.second); });
    return all;
  }

  std::vector<Match> byes(const std::vector<Pair>& fixtures) const {
    std::vector<std::optional<int>> opponents(pool_.size());
    for (const auto& [a, b] : fixtures) {
      opponents[a] = b;
      opponents[b] = a;
    }
    const bool rest_in_turn = std::ranges::count(opponents, std::optional<int>()) == 1;
    std::vector<Match> all;
    for (int member = 0; member < pool_.size(); ++member) {
      const auto opponent = opponents[member];
      if (!is_here(member) || (opponent && (is_here(*opponent) || pool_.members[*opponent].player->annulled)))
        continue;
      all.push_back(Match::bye_for(id(member)));
      all.back().reason = opponent       ? Reason::opponent_away
                          : rest_in_turn ? Reason::odd_field
                                         : Reason::nobody_free;
    }
    return all;
  }

  const Pool& pool_;
  const Plan& plan_;
  int round_;
};

class RoundRobin final : public Stage {
 public:
  RoundRobin() : Stage(System::round_robin) {}

  Length length_for(const Plan& plan, const HouseRules&, int players) const override {
    const int pools = plan.pools.value_or(1);
    const int rounds = plan.rounds.value_or(plan.cycles * round_robin_rounds((players + pools - 1) / pools));
    return {rounds, rounds};
  }

  Length length(const Event& event, DivisionId id) const override {
    const Plan& plan = event[id].plan;
    if (plan.rounds) return {*plan.rounds, *plan.rounds};
    int to_come = 0;
    for (const Pool& pool : pools_of(event, id)) to_come = std::max(to_come, rounds_to_come(pool, plan));
    const int rounds = static_cast<int>(rounds_of(event[id], *this).size()) + to_come;
    return {rounds, rounds};
  }

  std::optional<Obstacle> obstacle(const Event& event, DivisionId id) const override {
    const Division& division = event[id];
    const std::vector<PlayerId> active = event.active_in(id);
    const auto players = static_cast<int>(active.size());
    if (division.rounds.empty() && division.plan.pools > players / 2) {
      return Obstacle{Error::Kind::refused, "too-few-players",
                      fmt::format("{} pools need {} players, and there are {}", *division.plan.pools,
                                  2 * *division.plan.pools, players),
                      suggest("event set")
                          .with("pools", players < 4 ? 0 : players / 2)
                          .in_division(name_if_needed(event, id))};
    }
    const Round next{.number = division.rounds_paired() + 1};
    const auto is_arranged = [&](PlayerId player) {
      return event[player].arranged_for(next.number).has_value();
    };
    const auto is_awarded = [&](PlayerId player) {
      return event[player].arranged_for(next.number) == Arrangement::awarded_bye;
    };
    const auto away = std::ranges::find_if(active, is_arranged);
    const bool may_be_empty = division.plan.rounds || away != active.end();
    if (!may_be_empty || std::ranges::any_of(active, is_awarded) || has_matches(event, id, next))
      return std::nullopt;
    return Obstacle{Error::Kind::refused, "too-few-players",
                    "nobody is left to play " + round_name(event, id, next.number),
                    away == active.end()
                        ? to_set_rounds(event, id, division.rounds_paired())
                        : suggest("player sit-out", {operand_for(event, *away)}).with("cancel")};
  }

  Notices draw(Event& event, DivisionId id, Round& round) const override {
    for (const PlayerId player : event[id].members) {
      if (round.number == 1) event[player].pool.reset();
    }
    deal_pools(event, id, by_seed(event, id, round));
    const std::vector<PlayerId> players = by_lot(event, id, round);
    for (Match& match : matches(event, id, players, round)) round.append(std::move(match));
    add_awarded_byes(event, players, round);
    if (std::ranges::count(round.matches, Reason::nobody_free, &Match::reason) == 0) return {};
    return {"Several players rest, and each gets a win for it. To count only the matches played, run " +
            suggest("event set").with("rule", "rest-round=nothing") + "."};
  }

  Notices place_newcomers(Event& event, DivisionId id) const override {
    if (!event[id].plan.pools) return {};
    return mapped(deal_pools(event, id, by_seed(event, id, {})), [&](PlayerId player) {
      return Message(fmt::format("{} is in pool {}.", event[player].name, pool_name(*event[player].pool)));
    });
  }

  // Also removes the byes that replaced matches against the player. Otherwise, opponents who really met the
  // player would have fewer points than those who got a bye.
  void annul(Event& event, PlayerId leaver) const override {
    if (std::exchange(event[leaver].annulled, true)) return;
    Division& division = event[event[leaver].division];
    PerPlayer<int> meetings(event);
    for (const Round& round : division.rounds) {
      if (const Match* match = round.match_of(leaver); match != nullptr && !match->is_bye())
        ++meetings[*match->opponent_of(leaver)];
    }
    for (auto round = division.rounds.rbegin(); round != division.rounds.rend(); ++round) {
      if (round->match_of(leaver) != nullptr) break;
      const auto stands_in = std::ranges::find_if(round->matches, [&](const Match& match) {
        return match.reason == Reason::opponent_away && event[match.seats[0]].pool == event[leaver].pool &&
               meetings[match.seats[0]] < division.plan.cycles;
      });
      if (stands_in == round->matches.end() || round->matches.size() == 1) continue;
      ++meetings[stands_in->seats[0]];
      round->matches.erase(stands_in);
    }
  }

  bool gives_byes(const Event& event, DivisionId id) const override {
    const std::string_view worth = event.rules.text(Rule::rest_round);
    return worth == "win" || (worth == "win-outside-pools" && !event[id].plan.pools);
  }

  bool uses_seeds(const Plan& plan) const override { return plan.pools.has_value(); }

  std::string match_caption(const Event& event, const Match& match) const override {
    const auto pool = event[match.seats[0]].pool;
    return pool ? "pool " + pool_name(*pool) : "";
  }

  std::vector<PlayerId> resting(const Event& event, DivisionId id, const Round& round) const override {
    if (gives_byes(event, id) && !event[id].plan.pools &&
        std::ranges::none_of(event[id].members, [&](PlayerId player) { return event[player].annulled; }))
      return {};
    return left_unseated(event, id, round);
  }

  Notices closing_remarks(const Event& event, DivisionId id) const override {
    constexpr std::size_t most = 5000;
    if (event[id].plan.rounds) return {};
    const auto tallies = tally(event, id);
    std::vector<std::string> unplayed;
    for (const Pool& pool : pools_of(event, id)) {
      for (int a = 0; a < pool.size(); ++a) {
        for (int b = a + 1; b < pool.size() && unplayed.size() < most; ++b) {
          const Match match = Match{.seats = {pool.members[a].player->id, pool.members[b].player->id}};
          const int met = tallies[match.seats[0]].times_met(match.seats[1]);
          if (pool.is_active(a) && pool.is_active(b) && met < event[id].plan.cycles)
            unplayed.push_back(match_line(event, match));
        }
      }
    }
    if (unplayed.empty()) return {};
    return {fmt::format("Absences or late changes left these unplayed: {}.", and_list(unplayed))};
  }

 private:
  bool has_matches(const Event& event, DivisionId id, Round round) const {
    if (round.number > 1) return !matches(event, id, event.active_in(id), round).empty();
    if (std::ranges::none_of(event[id].members,
                             [&](PlayerId player) { return event[player].arranged_for(1).has_value(); }))
      return true;
    // The pools are only dealt with the first round.
    Event copy = event;
    draw(copy, id, round);
    return !round.matches.empty();
  }

  std::vector<Match> matches(const Event& event, DivisionId id, const std::vector<PlayerId>& players,
                             const Round& round) const {
    const Plan& plan = event[id].plan;
    const std::vector<Pool> pools = pools_of(event, id);
    std::vector<std::vector<PlayerId>> in_pool(pools.size());
    for (const PlayerId player : players) in_pool[event[player].pool.value_or(1) - 1].push_back(player);
    const auto tallies = tally(event, id);

    std::vector<Match> all;
    for (std::size_t i = 0; i < pools.size(); ++i) {
      append(all, needs_timetable(pools[i])
                      ? PoolDraw(pools[i], plan).matches()
                      : first_meetings(event, pools[i], in_pool[i], tallies, round.number));
    }
    const auto byes = std::ranges::stable_partition(all, [](const Match& match) { return !match.is_bye(); });
    if (!gives_byes(event, id)) all.erase(byes.begin(), byes.end());
    return all;
  }

  // Pairs a pool that has no timetable: at random, avoiding rematches and keeping groups apart.
  static std::vector<Match> first_meetings(const Event& event, const Pool& pool,
                                           const std::vector<PlayerId>& players,
                                           const PerPlayer<Tally>& tallies, int round) {
    std::vector<Match> all = swiss::match_by_aims(event, players, tallies, round, 0, swiss::Points::ignore);
    std::map<PlayerId, int> lead;
    for (const Pool::PastRound& past : pool.rounds) {
      for (const auto& [first, second] : past.pairs) {
        ++lead[pool.members[first].player->id];
        --lead[pool.members[second].player->id];
      }
    }
    for (Match& match : all) {
      if (!match.is_bye() && lead[match.seats[0]] > lead[match.seats[1]])
        match.seats = {match.seats[1], match.seats[0]};
    }
    return all;
  }
};

}  // namespace

const Stage& stage() {
  static const RoundRobin round_robin;
  return round_robin;
}

}  // namespace steward::tournament::round_robin
