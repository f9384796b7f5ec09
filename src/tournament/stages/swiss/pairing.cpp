#include "tournament/stages/swiss/pairing.hpp"

#include "rules/core/events.hpp"
#include "tournament/stages/swiss/large_field.hpp"
#include "tournament/stages/swiss/small_field.hpp"

namespace steward::tournament::swiss {

Pairing best_pairing(const Field& field) {
  if (field.to_pair == 0) return {};
  return std::ssize(field.entrants) <= events::largest_small_field ? pair_small_field(field)
                                                                   : pair_large_field(field);
}

}  // namespace steward::tournament::swiss
