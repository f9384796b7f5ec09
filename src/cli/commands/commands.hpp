// Each function returns the commands that one file in this folder defines. A command reads its arguments,
// calls app/, and shows a view.
#pragma once

#include "cli/command.hpp"

namespace steward::cli {

Commands demo_commands();
Commands desk_commands();
Commands event_commands();
Commands player_commands();
Commands group_commands();
Commands round_commands();
Commands report_commands();
Commands overview_commands();
Commands print_commands();
Commands print_game_commands();
Commands deck_commands();
Commands advice_commands();
Commands catalog_commands();
Commands match_commands();
Commands rules_commands();
Commands commission_commands();
Commands saints_commands();
Commands timeline_commands();
Commands shell_commands();

}  // namespace steward::cli
