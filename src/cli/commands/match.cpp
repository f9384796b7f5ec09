#include "cli/commands/commands.hpp"

namespace steward::cli {

Commands match_commands() {
  return {};
}

}  // namespace steward::cli
