#pragma once

#include <array>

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

}  // namespace steward::revival
