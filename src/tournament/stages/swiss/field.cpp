#include "tournament/stages/swiss/field.hpp"

#include <algorithm>

#include "rules/events.hpp"
#include "tournament/stages/swiss/large_field.hpp"
#include "tournament/stages/swiss/small_field.hpp"

namespace steward::tournament::swiss {

bool Entrant::has_met(int other) const {
  return std::ranges::binary_search(met, other);
}

Pairing best_pairing(const Field& field) {
  if (field.to_pair == 0) return {};
  return std::ssize(field.entrants) <= events::largest_small_field ? pair_small_field(field)
                                                                   : pair_large_field(field);
}

}  // namespace steward::tournament::swiss
