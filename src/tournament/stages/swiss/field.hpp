// What Swiss pairing needs to know, with players as positions in a list.
#pragma once

#include <vector>

#include "base/keywords.hpp"

namespace steward::tournament::swiss {

struct Entrant {
  static constexpr int no_group = 0;

  int points = 0;
  int byes = 0;
  int group = no_group;
  std::vector<int> met;  // sorted

  bool has_met(int other) const;
  bool shares_group(const Entrant& other) const { return group != no_group && group == other.group; }
};

enum class KeepApart { weak, strong };
inline constexpr auto keep_apart_names = keywords<KeepApart>("weak", "strong");

struct Field {
  // The players to pair come first, by falling points and then in seeded random order. Players who are away
  // for this round only come after them. This order is the last tie-break.
  std::vector<Entrant> entrants;
  int to_pair = 0;
  int later_rounds = 0;
  KeepApart keep_apart = KeepApart::weak;

  // An odd field has one more node, the bye.
  int nodes() const { return to_pair + to_pair % 2; }
  bool is_bye(int node) const { return node == to_pair; }
};

// For each node, the node that it is paired with.
using Pairing = std::vector<int>;

}  // namespace steward::tournament::swiss
