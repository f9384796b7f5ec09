// What is kept of a game: its set-up, and later its scores.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/date.hpp"
#include "base/random.hpp"
#include "rules/history/leaderboard.hpp"
#include "rules/saints/score.hpp"

namespace steward::saints {

struct Seat {
  std::string name;
  // These three are empty where they are not known.
  std::string role;
  std::string colour;
  std::string dealt;
  std::optional<int> points;
};

struct Record {
  int number = 0;
  std::optional<Seed> seed;
  int table = 1;
  bool invented = false;
  std::vector<Seat> seats;
  std::optional<Date> date;

  bool is_scored() const { return seats.front().points.has_value(); }
  // Empty until it is scored.
  std::vector<Result> results() const;

  // Whether both have the same players, in any order, and their seeds do not disagree.
  bool may_be(const Record& other) const;
  // Whether it may be that game, and gives each player the same points.
  bool repeats(const Record& earlier) const;
  // Takes the points of a record that this may be, and whatever else it alone knows.
  void complete_from(const Record& scored);
};

// A shared win is a win for each.
std::vector<history::Standing> standings(std::span<const Record> records);

}  // namespace steward::saints
