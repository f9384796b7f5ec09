#include "tournament/stages/swiss/field.hpp"

#include <algorithm>

namespace steward::tournament::swiss {

bool Entrant::has_met(int other) const {
  return std::ranges::binary_search(met, other);
}

}  // namespace steward::tournament::swiss
