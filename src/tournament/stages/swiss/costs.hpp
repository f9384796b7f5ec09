// The aims of Swiss pairing, in strict order:
//
//   1. fewest rematches
//   2. the bye goes to a player with the fewest byes
//   3. in a small field, the later rounds need no rematch or second bye (pairing.hpp)
//   4. the bye goes to a player with the fewest points
//   5. the smallest sum of squared point differences
//   6. fewest pairs from one group; before 4 if keep-apart is strong
//
// One unit of each aim costs more than all later aims can add up to in this field, so the cheapest
// matching is the best in that order.
#pragma once

#include "tournament/stages/swiss/field.hpp"
#include "tournament/stages/swiss/matching.hpp"

namespace steward::tournament::swiss {

class Costs {
 public:
  explicit Costs(const Field& field);

  Cost of(int a, int b) const;
  // Returns the cost of pairing two players this many points apart, who have not met and share no group.
  Cost of_point_gap(int gap) const { return squared_gap_ * gap * gap; }
  Cost of_shared_group() const { return shared_group_; }

  // Returns the part of a total cost that comes from aims 1 and 2.
  Cost first_two_aims(Cost total) const { return total / earlier_bye_; }

 private:
  const Field& field_;
  Cost rematch_ = 0;
  Cost earlier_bye_ = 0;
  Cost bye_point_ = 0;
  Cost squared_gap_ = 0;
  Cost shared_group_ = 0;
};

}  // namespace steward::tournament::swiss
