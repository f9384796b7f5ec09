#include "cli/surroundings.hpp"

#include "host/system.hpp"

namespace steward::cli {

Surroundings from_environment() {
  Surroundings found;
  found.database = host::environment("STEWARD_DB").value_or(found.database);
  if (const auto catalog = host::environment("STEWARD_CATALOG")) found.catalogs = {*catalog};
  return found;
}

}  // namespace steward::cli
