// What is kept of a game: enough to deal it again, and how far the player came.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "rules/history/leaderboard.hpp"

namespace steward::timeline {

struct Record {
  int number = 0;
  std::string name;
  Seed seed{};
  std::string stacks;
  std::string rules;
  bool invented = false;
  int cards = 0;
  int placed = 0;
  int moves = 0;
  int hints = 0;
  int undos = 0;

  bool is_won() const { return placed == cards; }
};

// Each card in the Timeline is a point.
inline std::vector<history::Standing> standings(std::span<const Record> records) {
  using enum history::Leaderboard::Outcome;
  history::Leaderboard board;
  for (const Record& record : records) board.add(record.name, record.placed, record.is_won() ? won : lost);
  return board.standings();
}

}  // namespace steward::timeline
