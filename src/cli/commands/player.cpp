#include "cli/commands/commands.hpp"

namespace steward::cli {

Commands player_commands() {
  return {};
}

}  // namespace steward::cli
