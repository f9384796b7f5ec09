#include "cli/commands/commands.hpp"

namespace steward::cli {

Commands timeline_commands() {
  return {};
}

}  // namespace steward::cli
