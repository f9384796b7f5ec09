#include "tournament/stages/round_robin/pools.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>

#include "base/names.hpp"
#include "tournament/schedule/stage.hpp"

namespace steward::tournament::round_robin {
namespace {

class Dealer {
 public:
  Dealer(Event& event, DivisionId division, int players)
      : event_(event), sizes_(*event[division].plan.pools) {
    small_size_ = players / pools();
    large_left_ = players % pools();
  }

  void put(PlayerId player, int pool) {
    event_[player].pool = pool + 1;
    if (sizes_[pool]++ == small_size_) --large_left_;
    if (!event_[player].group.empty()) ++mates_[{person_key(event_[player].group), pool}];
  }

  int in_snake(int turn) const {
    return turn / pools() % 2 == 0 ? turn % pools() : pools() - 1 - turn % pools();
  }

  int best_for(PlayerId player) const {
    const std::string group = person_key(event_[player].group);
    std::vector<int> all(pools());
    std::iota(all.begin(), all.end(), 0);
    return std::ranges::min(all, {}, [&](int pool) {
      const auto mates = group.empty() ? mates_.end() : mates_.find({group, pool});
      const bool is_full = sizes_[pool] >= small_size_ + (large_left_ > 0 ? 1 : 0);
      return std::tuple(is_full, mates == mates_.end() ? 0 : mates->second, sizes_[pool]);
    });
  }

 private:
  int pools() const { return static_cast<int>(sizes_.size()); }

  Event& event_;
  std::vector<int> sizes_;
  int small_size_ = 0;
  int large_left_ = 0;  // pools that may yet have one player more
  std::map<std::pair<std::string, int>, int> mates_;
};

// Sorts the players by group, largest first, so that large groups are dealt while every pool still has room.
void sort_by_group(const Event& event, std::vector<PlayerId>& players) {
  std::map<std::string, std::pair<int, int>> groups;  // each group's size, and its place in the random order
  PerPlayer<const std::pair<int, int>*> group_of(event);
  for (const PlayerId player : players) {
    auto& group = groups.try_emplace(person_key(event[player].group), 0, groups.size()).first->second;
    if (!event[player].group.empty()) ++group.first;
    group_of[player] = &group;
  }
  std::ranges::stable_sort(players, std::greater(), [&](PlayerId player) { return *group_of[player]; });
}

}  // namespace

std::vector<PlayerId> deal_pools(Event& event, DivisionId division, const std::vector<PlayerId>& by_seed) {
  if (!event[division].plan.pools) return {};
  Dealer dealer(event, division, static_cast<int>(by_seed.size()));
  const bool is_fresh =
      std::ranges::none_of(by_seed, [&](PlayerId id) { return event[id].pool.has_value(); });
  std::vector<PlayerId> dealt;
  std::vector<PlayerId> others;
  for (const PlayerId player : by_seed) {
    if (event[player].pool) {
      dealer.put(player, *event[player].pool - 1);
    } else if (is_fresh && event[player].chosen_seed) {
      dealer.put(player, dealer.in_snake(static_cast<int>(dealt.size())));
      dealt.push_back(player);
    } else {
      others.push_back(player);
    }
  }
  sort_by_group(event, others);
  for (const PlayerId player : others) dealer.put(dealt.emplace_back(player), dealer.best_for(player));
  return dealt;
}

std::vector<Pool> pools_of(const Event& event, DivisionId id) {
  const Division& division = event[id];
  const std::span rounds = rounds_of(division, first_stage(division));
  const int next_round = static_cast<int>(rounds.size()) + 1;
  PerPlayer<int> first_round(event, next_round);
  for (const Round& round : rounds) {
    for (const Match& match : round.matches) {
      for (const PlayerId player : match.seats)
        first_round[player] = std::min(first_round[player], round.number);
    }
  }

  std::vector pools(division.plan.pools.value_or(1),
                    Pool{.rounds = std::vector<Pool::PastRound>(rounds.size()),
                         .gives_byes = first_stage(division).gives_byes(event, id)});
  const auto pool_of = [&](PlayerId player) -> Pool& { return pools.at(event[player].pool.value_or(1) - 1); };
  PerPlayer<int> positions(event);
  for (const PlayerId member : division.members) {
    const Player& player = event[member];
    if (!player.plays() && first_round[member] == next_round) continue;
    positions[player.id] = pool_of(player.id).size();
    pool_of(player.id).members.push_back({&player, first_round[player.id]});
  }
  for (const Round& round : rounds) {
    for (const Match& match : round.matches) {
      Pool::PastRound& past = pool_of(match.seats[0]).rounds[round.number - 1];
      if (match.kind == MatchKind::bye) past.byes.push_back(positions[match.seats[0]]);
      if (!match.is_bye() && event[match.seats[1]].pool == event[match.seats[0]].pool)
        past.pairs.emplace_back(positions[match.seats[0]], positions[match.seats[1]]);
    }
  }
  return pools;
}

}  // namespace steward::tournament::round_robin
