#include "cli/commands/commands.hpp"

namespace steward::cli {

Commands overview_commands() {
  return {};
}

}  // namespace steward::cli
