#include "cli/commands/commands.hpp"

namespace steward::cli {

Commands catalog_commands() {
  return {};
}

}  // namespace steward::cli
