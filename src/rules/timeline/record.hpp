// What is kept of a game: enough to deal it again, and how far the player came. Of a game with real
// cards, little more is known than that.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/date.hpp"
#include "base/random.hpp"
#include "rules/history/leaderboard.hpp"

namespace steward::timeline {

struct Record {
  int number = 0;
  std::string name;
  std::optional<Seed> seed;
  std::string stacks;
  std::string rules;
  bool invented = false;
  std::optional<int> cards;
  std::optional<int> placed;
  std::optional<int> moves;
  std::optional<int> hints;
  std::optional<int> undos;
  bool won = false;
  std::optional<Date> date;
};

// With what follows from the rest: a game is won when all its cards are placed. Throws an Error if it cannot
// be so.
Record completed(Record record);

// Each card in the Timeline is a point.
inline std::vector<history::Standing> standings(std::span<const Record> records) {
  using enum history::Leaderboard::Outcome;
  history::Leaderboard board;
  for (const Record& record : records)
    board.add(record.name, record.placed.value_or(0), record.won ? won : lost);
  return board.standings();
}

}  // namespace steward::timeline
