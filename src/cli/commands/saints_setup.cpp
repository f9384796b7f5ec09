#include "cli/commands/saints_setup.hpp"

#include <fmt/core.h>

#include "app/saints/setup.hpp"
#include "rules/core/limits.hpp"

namespace steward::cli {
namespace {

constexpr Texts names{"NAME", "", "The players, in order of play"};
constexpr Number players{"--players", saints::fewest_players, limits::players,
                         "The number of players; more than 4 are split into tables"};
constexpr Texts role{"--role", "[NAME=]ROLE",
                     "A chosen role, for that player or the next seat; the rest are drawn"};
constexpr Texts colour{"--color,--colour", "[NAME=]COLOUR",
                       "Trivia questions: green (the default), yellow, orange or red"};
constexpr Flag reveal{"--reveal", "Also list the deck"};

}  // namespace

std::vector<Parameter> saints_setup_parameters() {
  return {names, players, role, colour, reveal};
}

views::SaintsSetup saints_setup(Call& call) {
  app::SaintsGroup group{.names = call.get(names), .roles = call.get(role), .colours = call.get(colour)};
  group.size = call.get(players).value_or(group.names.size());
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
