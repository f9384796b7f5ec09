#include "cli/commands/commands.hpp"

namespace steward::cli {

Commands event_commands() {
  return {};
}

}  // namespace steward::cli
