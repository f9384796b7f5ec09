#include "cli/commands/commands.hpp"

namespace steward::cli {

Commands demo_commands() {
  return {};
}

}  // namespace steward::cli
