#include "cli/commands/commands.hpp"

namespace steward::cli {

Commands saints_commands() {
  return {};
}

}  // namespace steward::cli
