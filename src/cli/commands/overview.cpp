#include "app/event/history.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/event_options.hpp"

namespace steward::cli {
namespace {

constexpr Text explain{"--explain", "PLAYER", "Show the arithmetic of this player's tie-breaks"};

Exit standings(Call& call) {
  call.at_most_one_of({explain, global::csv});
  call.at_most_one_of({explain, output_file});
  tournament::Event event = app::read_event(scope_of(call));
  if (const auto player = call.get(explain))
    return call.answer(app::tie_breaks_of(std::move(event), *player, call.get(round_option)));
  return call.answer(app::standings_of(std::move(event), selection_of(call)));
}

}  // namespace

Commands overview_commands() {
  return {
      {.name = "standings",
       .summary = "Rank the players, with their tie-breaks",
       .optional = {round_option, one_division, explain},
       .examples = {"steward standings", "steward standings --explain Ann"},
       .run = standings,
       .uses = uses::event | uses::ranking_rules,
       .output = Command::Output::table},
      {.name = "status",
       .summary = "Show the open tables, and what to type next",
       .examples = {"steward status"},
       .run = [](Call& call) { return call.answer(app::status_of(scope_of(call))); },
       .uses = uses::event | uses::every_rule},
      {.name = "history",
       .summary = "Show every change, when it was made, and the old value",
       .examples = {"steward history"},
       .run = [](Call& call) { return call.answer(app::history_of(call.workspace())); },
       .output = Command::Output::table},
      {.name = "undo",
       .summary = "Take back the newest change; repeat to go further",
       .examples = {"steward undo"},
       .run = [](Call& call) { return call.answer(app::undo(call.workspace())); }},
      {.name = "season",
       .summary = "Add up each player's points in every event's standings",
       .examples = {"steward season --db club.db"},
       .run = [](Call& call) { return call.answer(app::season_of(call.workspace())); },
       .uses = uses::database,
       .output = Command::Output::table},
  };
}

}  // namespace steward::cli
