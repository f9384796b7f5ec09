// This design uses the method of differences. The players form three rings of equal length, plus one or three
// fixed outsiders. Each round is the previous one moved a step along the rings, and each table of the first
// round also occurs with everyone moved to the next ring. Two players of one table then meet nowhere else,
// provided that no other two of the first round are the same number of steps and rings apart.
#include <array>

#include "base/lists.hpp"
#include "tournament/stages/tables/arithmetic.hpp"
#include "tournament/stages/tables/designs.hpp"

namespace steward::tournament::tables {
namespace {

constexpr int rings = 3;
constexpr std::size_t full_table = 4;

struct Spot {
  int step = 0;
  int ring = 0;
};

class FirstRound {
 public:
  // A lone outsider sits with the whole of step 0. Each of three outsiders sits with one player of each ring.
  FirstRound(int length, int outsiders)
      : length_(length),
        outsiders_(outsiders),
        arithmetic_(length),
        is_seated_(length),
        is_used_(length),
        first_full_(outsiders == 1 ? 1 : rings) {}

  bool find() { return try_spot({}); }

  Layout shifted_by(int shift) const {
    const auto player = [&](Spot spot, int turn) {
      return arithmetic_.plus(spot.step, shift) * rings + (spot.ring + turn) % rings +
             (outsiders_ == 1 ? 1 : 0);
    };
    Layout layout;
    if (outsiders_ == 1) layout.push_back({0, player({}, 0), player({}, 1), player({}, 2)});
    for (int turn = 0; turn < rings; ++turn) {
      if (outsiders_ > 1) layout.push_back({length_ * rings + turn});
      for (std::size_t i = outsiders_ == 1 ? 1 : 0; i < spots_.size(); ++i) {
        if (i == table_start(i) && i >= first_full_) layout.emplace_back();
        layout.back().push_back(player(spots_[i], turn));
      }
    }
    return layout;
  }

 private:
  std::size_t table_start(std::size_t index) const {
    return index < first_full_ ? 0 : index - (index - first_full_) % full_table;
  }

  bool seat_the_rest() {
    const std::size_t index = spots_.size();
    if (std::ssize(spots_) == length_) return true;
    const bool opens_table = index == table_start(index);
    for (int step = opens_table || index < first_full_ ? 0 : spots_.back().step; step < length_; ++step) {
      if (is_seated_[step]) continue;
      if (opens_table) return try_spot({step, 0});
      for (int ring = 0; ring < rings; ++ring) {
        const bool suits_outsider = index >= first_full_ || ring == static_cast<int>(index);
        if (suits_outsider && try_spot({step, ring})) return true;
      }
    }
    return false;
  }

  bool try_spot(Spot spot) {
    if (--tries_left_ < 0) return false;
    const std::size_t start = table_start(spots_.size());
    std::size_t other = start;
    for (; other < spots_.size() && !is_used(spot, spots_[other]); ++other) mark(spot, spots_[other], true);
    if (other == spots_.size()) {
      spots_.push_back(spot);
      is_seated_[spot.step] = true;
      if (seat_the_rest()) return true;
      is_seated_[spot.step] = false;
      spots_.pop_back();
    }
    while (other > start) mark(spot, spots_[--other], false);
    return false;
  }

  // Returns the flag that says whether two players of one table already have this difference in step and
  // ring.
  bool& is_used(Spot a, Spot b) {
    return is_used_[arithmetic_.minus(a.step, b.step)][(a.ring - b.ring + rings) % rings];
  }
  void mark(Spot a, Spot b, bool used) { is_used(a, b) = is_used(b, a) = used; }

  int length_;
  int outsiders_;
  Arithmetic arithmetic_;
  std::vector<bool> is_seated_;
  std::vector<std::array<bool, rings>> is_used_;
  std::size_t first_full_;   // the index of the first spot that does not sit with an outsider
  std::vector<Spot> spots_;  // table after table
  int tries_left_ = 3'000'000;
};

}  // namespace

Timetable shifted_design(int tables) {
  constexpr int most_tables = 13;
  // With more tables the search is slow, and the other designs already give enough rounds for a day.
  if (tables % rings == 2 || tables > most_tables) return {};
  const int outsiders = tables % rings == 1 ? 1 : rings;
  const int length = (tables * static_cast<int>(full_table) - outsiders) / rings;
  FirstRound first(length, outsiders);
  Timetable timetable;
  if (!first.find()) return timetable;
  for (int shift = 0; shift < length; ++shift) timetable.push_back(first.shifted_by(shift));
  return timetable;
}

}  // namespace steward::tournament::tables
