#include "cli/commands/commands.hpp"

namespace steward::cli {

Commands report_commands() {
  return {};
}

}  // namespace steward::cli
