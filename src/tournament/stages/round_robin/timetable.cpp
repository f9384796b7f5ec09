#include "tournament/stages/round_robin/timetable.hpp"

#include <algorithm>
#include <map>

namespace steward::tournament::round_robin {
namespace {

// Evens out the sides by reversing every pair along a path that starts at `from`. That lowers the lead of
// `from` by two, and raises that of the last player by two. Returns false if no path helps.
bool reverse_path(int from, const std::vector<std::vector<Pair*>>& pairs_of, std::vector<int>& lead) {
  std::map<int, Pair*> reached_by{{from, nullptr}};
  std::vector<int> queue{from};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    int player = queue[next];
    if (lead[from] - lead[player] > 2) {
      lead[from] -= 2;
      lead[player] += 2;
      while (Pair* pair = reached_by[player]) {
        player = pair->first;
        std::swap(pair->first, pair->second);
      }
      return true;
    }
    for (Pair* pair : pairs_of[player]) {
      if (pair->first == player && reached_by.emplace(pair->second, pair).second)
        queue.push_back(pair->second);
    }
  }
  return false;
}

// Returns the circle for a list in which each two consecutive players meet in the first round.
std::vector<std::optional<int>> circle_of(const std::vector<int>& facing) {
  std::vector<std::optional<int>> circle(facing.size() + facing.size() % 2);
  for (std::size_t i = 0; i < facing.size(); ++i)
    circle[i % 2 == 0 ? i / 2 : circle.size() - 1 - i / 2] = facing[i];
  return circle;
}

}  // namespace

void balance_sides(int players, const std::vector<Pair>& played, std::vector<Pair>& coming) {
  if (coming.empty()) return;
  std::vector<int> lead(players);  // matches as player 1, less those as player 2
  std::map<Pair, int> times;
  const auto count = [&](Pair pair) {
    ++lead[pair.first];
    --lead[pair.second];
    ++times[pair];
  };
  std::ranges::for_each(played, count);

  std::vector<std::vector<Pair*>> pairs_of(players);
  for (Pair& pair : coming) {
    const Pair turned{pair.second, pair.first};
    if (std::pair(times[pair], lead[pair.first]) > std::pair(times[turned], lead[turned.first]))
      pair = turned;
    count(pair);
    pairs_of[pair.first].push_back(&pair);
    pairs_of[pair.second].push_back(&pair);
  }
  for (bool improved = true; improved;) {
    improved = false;
    const int least = std::ranges::min(lead);
    for (int player = 0; player < players; ++player) {
      if (lead[player] - least > 2 && reverse_path(player, pairs_of, lead)) improved = true;
    }
  }
}

Timetable::Timetable(const Pool& pool, int cycles) : pool_(pool), cycles_(cycles) {
  const int paired = static_cast<int>(pool.rounds.size());
  read_circle();
  int round = 1;
  while (round <= paired && follow(round)) ++round;
  if (round > paired) return;

  // No plan from before the latest player arrived can still hold, so those rounds are skipped.
  for (const Pool::Member& member : pool.members) {
    if (member.player->plays()) round = std::max(round, member.first_round - 1);
  }
  plan_after(round);
  while (++round <= paired) {
    if (!follow(round)) plan_after(round);
  }
}

std::optional<Fixtures> Timetable::next() {
  std::optional<Fixtures> fixtures = take();
  while (fixtures && !has_a_match(*fixtures)) fixtures = take();
  return fixtures;
}

bool Timetable::has_a_match(const Fixtures& fixtures) const {
  return std::ranges::any_of(
      fixtures.pairs, [&](Pair pair) { return pool_.is_active(pair.first) && pool_.is_active(pair.second); });
}

// Returns whether a match that this player missed is cancelled. If the opponent gets no bye for it, the match
// is made up later instead.
bool Timetable::is_excused(int member, int opponent, int round) const {
  const auto& [player, first_round] = pool_.members[member];
  if (!player->plays() || player->arranged_for(round) == Arrangement::awarded_bye) return true;
  const auto has_bye = [&](int one) { return std::ranges::count(pool_.rounds[round - 1].byes, one) > 0; };
  return pool_.gives_byes && first_round < round && !has_bye(member) &&
         (has_bye(opponent) || pool_.members[opponent].player->arranged_for(round));
}

bool Timetable::agrees(const Fixtures& fixtures, int round) const {
  std::vector<std::optional<int>> opponents(pool_.size());
  for (const auto& [a, b] : pool_.rounds[round - 1].pairs) {
    opponents[a] = b;
    opponents[b] = a;
  }
  std::size_t played = 0;
  for (const auto& [a, b] : fixtures.pairs) {
    if (opponents[a] == b) {
      ++played;
    } else if (!is_excused(a, b, round) && !is_excused(b, a, round)) {
      return false;
    }
  }
  return played == pool_.rounds[round - 1].pairs.size();
}

// Advances the timetable past a round that has been paired. Returns false if it was not paired as planned.
bool Timetable::follow(int round) {
  while (const auto fixtures = take()) {
    const bool is_empty = pool_.rounds[round - 1].pairs.empty() && pool_.rounds[round - 1].byes.empty();
    if (is_empty && !has_a_match(*fixtures)) continue;
    if (agrees(*fixtures, round)) return true;
    if (has_a_match(*fixtures)) return false;
  }
  return pool_.rounds[round - 1].pairs.empty();
}

std::optional<Fixtures> Timetable::take() {
  while (coming_.empty() && cycle_ < cycles_) {
    ++cycle_;
    plan_cycle();
  }
  if (coming_.empty()) return std::nullopt;
  Fixtures fixtures = std::move(coming_.front());
  coming_.pop_front();
  return fixtures;
}

// Rebuilds the circle from round 1. Players who had no opponent in it face each other, or an empty seat.
void Timetable::read_circle() {
  std::vector<int> facing;
  std::vector<bool> is_seated(pool_.size());
  for (const auto& [a, b] : pool_.rounds.at(0).pairs) {
    facing.insert(facing.end(), {a, b});
    is_seated[a] = is_seated[b] = true;
  }
  for (int member = 0; member < pool_.size(); ++member) {
    if (!is_seated[member]) facing.push_back(member);
  }
  circle_ = circle_of(facing);
}

void Timetable::plan_after(int round) {
  std::vector<int> active;
  for (int member = 0; member < pool_.size(); ++member) {
    if (pool_.is_active(member)) active.push_back(member);
  }
  circle_ = circle_of(active);
  meetings_.assign(pool_.size(), std::vector<int>(pool_.size()));
  for (int past = 0; past < round; ++past) {
    for (const auto& [a, b] : pool_.rounds[past].pairs) ++meetings_[std::min(a, b)][std::max(a, b)];
  }
  coming_.clear();
  cycle_ = 0;
}

void Timetable::plan_cycle() {
  std::vector<Pair> due;
  bool all_are_due = true;
  for (int a = 0; a < std::ssize(meetings_); ++a) {
    for (int b = a + 1; b < pool_.size() && pool_.is_active(a); ++b) {
      if (!pool_.is_active(b)) continue;
      if (meetings_[a][b] < cycle_) due.emplace_back(a, b);
      all_are_due = all_are_due && meetings_[a][b] < cycle_;
    }
  }
  if (!all_are_due) {
    for (std::vector<Pair>& pairs : into_rounds(pool_.size(), due))
      coming_.push_back({cycle_, std::move(pairs)});
    // Rounds with the latest arrivals come first, and rounds in which most players must wait come last.
    std::ranges::stable_sort(coming_, std::greater(), [&](const Fixtures& fixtures) {
      int lateness = 0;
      for (const auto& [a, b] : fixtures.pairs)
        lateness += pool_.members[a].first_round + pool_.members[b].first_round;
      return lateness;
    });
    return;
  }
  for (std::size_t turn = 1; turn < circle_.size(); ++turn) {
    Fixtures& fixtures = coming_.emplace_back(Fixtures{cycle_});
    for (std::size_t i = 0; i < circle_.size() / 2; ++i) {
      const auto across = circle_[circle_.size() - 1 - i];
      if (circle_[i] && across) fixtures.pairs.emplace_back(*circle_[i], *across);
    }
    std::rotate(circle_.begin() + 1, circle_.begin() + 2, circle_.end());
  }
}

}  // namespace steward::tournament::round_robin
