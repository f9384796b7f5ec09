// The scoring arithmetic of Rise of Revival. It works on numbers, not cards, so it can also settle a dispute
// at a table that has no catalog.
#pragma once

#include <array>
#include <optional>

#include "base/keywords.hpp"
#include "base/random.hpp"

namespace steward::revival {

enum class Seat { first, second };
inline constexpr std::array<Seat, 2> seats{Seat::first, Seat::second};

constexpr Seat opposite(Seat seat) {
  return seat == Seat::first ? Seat::second : Seat::first;
}

template <class T>
struct BySeat {
  T first;
  T second;

  constexpr T& operator[](Seat seat) { return seat == Seat::first ? first : second; }
  constexpr const T& operator[](Seat seat) const { return seat == Seat::first ? first : second; }
  BySeat swapped() const { return {second, first}; }
  bool operator==(const BySeat&) const = default;
};

inline constexpr int games_per_match = 3;
inline constexpr int booster_points = 3;
inline constexpr int listed_partner_points = 5;  // when the Character lists the card in the Partner place
inline constexpr int partner_multiplier = 2;
inline constexpr int power_up_points = 5;
inline constexpr int disaster_cost = 5;

struct TopRow {
  int character = 0;
  std::array<int, 3> bonuses{};  // for a Booster, a listed Partner, and a Champion or Legend
  int multiplier = 1;

  int total() const { return (character + bonuses[0] + bonuses[1] + bonuses[2]) * multiplier; }
  bool operator==(const TopRow&) const = default;
};

struct BottomRow {
  int action = 0;
  int power_ups = 0;  // the number of Power-Ups
  int each_power_up = power_up_points;

  int total() const { return action + power_ups * each_power_up; }
  bool operator==(const BottomRow&) const = default;
};

struct Tally {
  TopRow top;
  BottomRow bottom;
  int field_event = 0;
  int adjustment = 0;

  int sum() const { return top.total() + bottom.total() + field_event + adjustment; }
  int impact() const { return sum() < 0 ? 0 : sum(); }
  bool operator==(const Tally&) const = default;
};

// One player's result in a game, or the sum over several games.
struct Haul {
  int count = 0;  // the number of Resources
  int value = 0;
  int impact = 0;  // earned, whether spent or not

  Haul operator+(const Haul& more) const {
    return {count + more.count, value + more.value, impact + more.impact};
  }
  Haul operator-(const Haul& less) const { return *this + Haul{-less.count, -less.value, -less.impact}; }
  bool operator==(const Haul&) const = default;
};

enum class WinnerBy { count, value };

enum class Criterion { count, value, impact, lot };
inline constexpr auto criteria = keywords<Criterion>("count", "value", "impact", "lot");

struct Win {
  Seat seat;
  Criterion on;

  bool operator==(const Win&) const = default;
};

// Returns who wins the game and on which criterion, or nothing for a draw.
std::optional<Win> winner(const BySeat<Haul>& hauls, WinnerBy by);
// Returns a haul's count, value and Impact, in the order in which they decide a game.
std::array<int, 3> ranking_of(const Haul& haul, WinnerBy by);
bool beats(const Haul& one, const Haul& other, WinnerBy by);

// Decides a tied match that must have a winner: by the totals of its games, and then by a random draw.
Win break_tie(const BySeat<Haul>& totals, Seed lot);

struct MatchScore {
  BySeat<int> wins{};
  int draws = 0;

  // Records one more game. An empty `win` is a draw.
  void add(std::optional<Win> win) { ++(win ? wins[win->seat] : draws); }

  int games() const { return wins.first + wins.second + draws; }
  // Returns the player who has won more games, or nothing for a draw.
  std::optional<Seat> winner() const;
  // Returns whether the remaining games can no longer change the winner.
  bool settled(int best_of = games_per_match) const;
  bool operator==(const MatchScore&) const = default;
};

}  // namespace steward::revival
