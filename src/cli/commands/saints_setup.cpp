#include "cli/commands/saints_setup.hpp"

#include <fmt/format.h>

#include "app/saints/setup.hpp"
#include "base/limits.hpp"
#include "cli/commands/table_players.hpp"

namespace steward::cli {
namespace {

constexpr Texts names{"NAME", "",
                      "The players' names, in order of play. More than 4 players are split between tables"};
constexpr Texts role{"--role", "[NAME=]ROLE",
                     "Choose a role for the named player or, with no name, for the next seat. Everyone else "
                     "gets a random role"};
constexpr Texts colour{"--color,--colour", "[NAME=]COLOUR",
                       "The colour of the trivia questions, for everyone or for the named player: green, "
                       "yellow, orange or red. Default: green"};
constexpr Flag reveal{"--reveal", "List the face-down cards in the deck too"};

}  // namespace

std::vector<Parameter> saints_setup_parameters() {
  return {names, table_players, role, colour, reveal};
}

views::SaintsSetup saints_setup(Call& call) {
  const TypedPlayers typed = typed_players(call, saints::fewest_players);
  if (!typed.names.empty()) call.at_most_one_of({names, table_players});
  app::SaintsGroup group{.names = typed.names.empty() ? call.get(names) : typed.names,
                         .roles = call.get(role),
                         .colours = call.get(colour)};
  group.size = typed.count > 0 ? typed.count : group.names.size();
  if (group.size < group.names.size()) {
    throw call.usage_error(fmt::format("{} names are given for {} players", group.names.size(), group.size));
  }
  if (group.size < saints::fewest_players || group.size > limits::players) {
    throw call.usage_error(
        fmt::format("give --players, or {} to {} names", saints::fewest_players, limits::players));
  }
  using enum views::SaintsSetup::Deck;
  return app::set_up_saints(group, call.catalogs(), call.seed(), call.has(reveal) ? revealed : hidden);
}

}  // namespace steward::cli
