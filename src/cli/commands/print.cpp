#include "cli/commands/commands.hpp"

namespace steward::cli {

Commands print_commands() {
  return {};
}

}  // namespace steward::cli
