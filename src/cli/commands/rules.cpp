#include "cli/commands/commands.hpp"

namespace steward::cli {

Commands rules_commands() {
  return {};
}

}  // namespace steward::cli
