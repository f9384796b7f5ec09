// Seeded random numbers. A seed must deal the same cards on every system and in every later release. The
// standard library's shuffle and distributions differ between systems, so these are our own. Tests pin their
// output: never change it.
#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

namespace steward {

enum class Seed : std::uint64_t {};

constexpr std::uint64_t number(Seed seed) {
  return static_cast<std::uint64_t>(seed);
}

// Reduces a seed to at most nine digits, so that people can copy it easily.
constexpr Seed shortened(Seed seed) {
  return Seed{number(seed) % 1'000'000'000};
}

// Throws an Error unless the text is a whole number that fits 64 bits.
Seed parse_seed(std::string_view text);

// Returns an independent seed for one purpose, so that drawing more numbers for one purpose never changes
// those drawn for another.
Seed derive(Seed seed, std::uint64_t purpose);
Seed derive(Seed seed, std::string_view purpose);

// The SplitMix64 generator (Steele, Lea and Flood, 2014).
class Random {
 public:
  explicit Random(Seed seed) : state_(number(seed)) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  // Returns a uniformly distributed number in [0, bound). `bound` must be above 0.
  std::size_t below(std::size_t bound) {
    const std::uint64_t biased = -std::uint64_t{bound} % bound;
    std::uint64_t bits = next();
    while (bits < biased) bits = next();
    return bits % bound;
  }

  // Does a Fisher-Yates shuffle, working from the last item to the first.
  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t left = std::size(items); left > 1; --left)
      std::swap(items[left - 1], items[below(left)]);
  }

  template <class Items>
  const auto& pick(const Items& items) {
    return items[below(std::size(items))];
  }

 private:
  std::uint64_t state_;
};

}  // namespace steward
