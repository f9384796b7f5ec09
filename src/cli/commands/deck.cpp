#include "cli/commands/commands.hpp"

namespace steward::cli {

Commands deck_commands() {
  return {};
}

}  // namespace steward::cli
