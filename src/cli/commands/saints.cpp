#include "app/saints/referee.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/saints_setup.hpp"

namespace steward::cli {
namespace {

constexpr Text sheet{"FILE", "", "A score sheet: each player's role and cards; see steward-saints(5)"};
constexpr Text log{"LOG", "", "The turns of a game; see steward-saints(5)"};

Exit setup(Call& call) {
  call.show(saints_setup(call));
  return Exit::done;
}

Exit score(Call& call) {
  call.show(app::score_saints(*call.get(sheet), call.catalogs()));
  return Exit::done;
}

Exit replay(Call& call) {
  call.show(app::replay_saints(*call.get(log), call.catalogs(), call.rules(), call.given_seed()));
  return Exit::done;
}

}  // namespace

Commands saints_commands() {
  return {
      {.name = "saints setup",
       .summary = "Seat the players and deal; without a catalog, print the checklist",
       .optional = saints_setup_parameters(),
       .examples = {"steward saints setup --players 3",
                    "steward saints setup Ann Ben --colour Ben=red --catalog sample --seed 7"},
       .run = setup},
      {.name = "saints score",
       .summary = "Add up a game, with the working",
       .required = {sheet},
       .examples = {"steward saints score tournaments/saints/score.yaml"},
       .run = score,
       .output = Command::Output::table},
      {.name = "saints replay",
       .summary = "Referee a written game, turn by turn",
       .required = {log},
       .examples = {"steward saints replay tournaments/saints/game.yaml"},
       .run = replay},
  };
}

}  // namespace steward::cli
