#include "cli/commands/commands.hpp"

#include "base/lists.hpp"

namespace steward::cli {

const Commands& all_commands() {
  static const Commands commands = [] {
    Commands all;
    for (const auto list :
         {demo_commands, desk_commands, event_commands, player_commands, group_commands, round_commands,
          report_commands, overview_commands, print_commands, print_game_commands, deck_commands,
          advice_commands, match_commands, rules_commands, catalog_commands, commission_commands,
          saints_commands, timeline_commands, shell_commands})
      append(all, list());
    for (Command& command : all) {
      const bool has_its_own = std::ranges::count(command.optional, output_file.name, &Parameter::name) > 0;
      if (command.output == Command::Output::table && !has_its_own) command.optional.push_back(table_file);
    }
    return all;
  }();
  return commands;
}

}  // namespace steward::cli
