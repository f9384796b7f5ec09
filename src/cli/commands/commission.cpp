#include "cli/commands/commands.hpp"

namespace steward::cli {

Commands commission_commands() {
  return {};
}

}  // namespace steward::cli
