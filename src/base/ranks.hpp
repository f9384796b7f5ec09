#pragma once

#include <iterator>
#include <vector>

namespace steward {

// Sets the `rank` of each row. The rows must be sorted, best first. Rows with equal `merit` share a rank: 1,
// 1, 3.
template <class Row, class Merit>
void assign_ranks(std::vector<Row>& rows, const Merit& merit) {
  for (int place = 0; place < std::ssize(rows); ++place) {
    const bool level = place > 0 && merit(rows[place]) == merit(rows[place - 1]);
    rows[place].rank = level ? rows[place - 1].rank : place + 1;
  }
}

}  // namespace steward
