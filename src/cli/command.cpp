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
      Group{"catalog", "For those who maintain card lists"},
      Group{"commission", "For families at a table"},
      Group{"commands", "For programmers"},
  };
  return readers;
}

std::span<const Group> all_groups() {
  static constexpr std::array groups{
      Group{"event", "Start, change, export and finish events"},
      Group{"player", "Add and manage players and their decks"},
      Group{"group", "List or merge groups, such as churches or families"},
      Group{"print", "Make pages for a printer or a projector"},
      Group{"deck", "Check, build and improve Rise of Revival decks"},
      Group{"catalog", "Enter, check and look up cards in a catalog (card list)"},
      Group{"match", "Score, practise or referee a Rise of Revival match"},
      Group{"commission", "Set up, referee and record The Great Commission"},
      Group{"saints", "Set up, score, referee and record SAINTS"},
      Group{"timeline", "Set up, play, solve and record TIMELINE"},
  };
  return groups;
}

}  // namespace steward::cli
