#include "tournament/past/split_players.hpp"

#include <algorithm>
#include <bitset>

#include "base/limits.hpp"
#include "base/names.hpp"

namespace steward::tournament {
namespace {

constexpr int most_comparisons = 20'000;

struct Attendance {
  int first_round = 0;  // 0 for a player who never plays
  std::bitset<limits::rounds + 1> rounds;

  void attend(int round) {
    if (rounds.none()) first_round = round;
    rounds.set(round);
  }
  bool could_go_on_as(const Attendance& later) const {
    return first_round < later.first_round && (rounds & later.rounds).none();
  }
};

PerPlayer<Attendance> attendance_at(const Event& event) {
  PerPlayer<Attendance> attendance(event);
  for (const Division& division : event.divisions) {
    for (const Round& round : division.rounds) {
      for (const Match& match : round.matches) {
        for (const PlayerId player : match.seats) attendance[player].attend(round.number);
      }
    }
  }
  return attendance;
}

}  // namespace

std::vector<SplitPlayer> split_players(const Event& event) {
  if (event.is_log()) return {};
  const auto attendance = attendance_at(event);
  std::vector<SplitPlayer> found;
  int comparisons = 0;
  for (const Player& later : event.players) {
    if (attendance[later.id].first_round <= 1) continue;
    NearestName nearest(later.name);
    for (const Player& earlier : event.players) {
      if (earlier.division != later.division || !attendance[earlier.id].could_go_on_as(attendance[later.id]))
        continue;
      if (++comparisons > most_comparisons) return found;
      nearest.consider(earlier.name);
    }
    if (nearest.best())
      found.push_back({std::ranges::find(event.players, *nearest.best(), &Player::name)->id, later.id});
  }
  return found;
}

}  // namespace steward::tournament
