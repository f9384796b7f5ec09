#include "cli/commands/commands.hpp"

namespace steward::cli {

Commands round_commands() {
  return {};
}

}  // namespace steward::cli
