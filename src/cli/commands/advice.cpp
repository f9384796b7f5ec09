#include "cli/commands/commands.hpp"

namespace steward::cli {

Commands advice_commands() {
  return {};
}

}  // namespace steward::cli
