#include "cli/commands/commands.hpp"

namespace steward::cli {

Commands shell_commands() {
  return {};
}

}  // namespace steward::cli
