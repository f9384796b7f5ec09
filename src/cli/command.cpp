#include "cli/command.hpp"

#include "base/lists.hpp"
#include "cli/commands/commands.hpp"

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

std::vector<Parameter> parameters_of(const Command& command) {
  std::vector<Parameter> parameters = command.required;
  append(parameters, command.optional);
  parameters.insert(parameters.end(), global::all.begin(), global::all.end());
  return parameters;
}

std::span<const Group> all_readers() {
  static constexpr std::array readers{
      Group{"demo", "For organisers"},
      Group{"deck", "For players"},
      Group{"catalog", "For keepers of card data"},
      Group{"commission", "For families at a table"},
      Group{"commands", "For shells and scripts"},
  };
  return readers;
}

std::span<const Group> all_groups() {
  static constexpr std::array groups{
      Group{"event", "Start, change, export and finish events"},
      Group{"player", "Enter players and their decks"},
      Group{"group", "See and join the churches or families that are kept apart"},
      Group{"print", "Write pages for the printer or a projector"},
      Group{"deck", "Check, build and improve Rise of Revival decks"},
      Group{"catalog", "Check, enter and look up cards"},
      Group{"match", "Referee a Rise of Revival match, or find its odds"},
      Group{"commission", "The Great Commission: set-ups, referee, odds, results"},
      Group{"saints", "SAINTS: set-ups, scoring, referee, results"},
      Group{"timeline", "TIMELINE: deal, play and solve"},
  };
  return groups;
}

}  // namespace steward::cli
