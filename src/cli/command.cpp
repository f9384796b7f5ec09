#include "cli/command.hpp"

#include "base/lists.hpp"

namespace steward::cli {

std::vector<Parameter> parameters_of(const Command& command) {
  std::vector<Parameter> parameters = command.required;
  append(parameters, command.optional);
  parameters.insert(parameters.end(), global::all.begin(), global::all.end());
  return parameters;
}

std::span<const Group> help_sections() {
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
