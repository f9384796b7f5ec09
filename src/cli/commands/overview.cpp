#include "app/event/history.hpp"
#include "app/event/season.hpp"
#include "base/lists.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/event_options.hpp"
#include "cli/commands/season_options.hpp"
#include "views/event/season_working.hpp"

namespace steward::cli {
namespace {

constexpr Text explain{
    "--explain", "PLAYER",
    "Show how this player's tie-breaks were worked out. Tie-breaks order players who have equal points"};

constexpr Text explain_season{explain.name, "NAME", "Show this player's place and points in each event"};
constexpr Flag reset{"--reset", "Clear the saved options, and go back to the defaults"};

Exit standings(Call& call) {
  call.at_most_one_of({explain, global::csv});
  call.at_most_one_of({explain, output_file});
  if (wants_groups_of_event(call)) {
    call.at_most_one_of({explain, by_option});
    return call.answer(groups_of_event(call));
  }
  tournament::Event event = app::read_event(scope_of(call));
  if (const auto player = call.get(explain))
    return call.answer(app::tie_breaks_of(std::move(event), *player, call.get(round_option)));
  return call.answer(app::standings_of(std::move(event), selection_of(call)));
}

Exit season(Call& call) {
  call.at_most_one_of({explain_season, by_option});
  use_stored_season_options(call);
  if (const auto player = call.get(explain_season)) {
    views::SeasonWorking working{season_in_full(call)};
    working.person = find_in_season(working.season, *player);
    shorten_names(working.season, names_of(call));
    return call.answer(working);
  }
  if (is_by_group(call)) return call.answer(groups_of_season(call));
  const tournament::Season whole = season_of(call);
  // A table has no room for the season's warnings, so they go to standard error.
  if (!call.has(global::json) && (call.has(global::csv) || call.output_path()))
    call.remark(views::season_warnings(whole));
  return call.answer(whole);
}

Exit set_season(Call& call) {
  season_terms(call);
  app::SeasonOptions given;
  for (const Parameter& option : season_parameters()) {
    if (call.has(option)) given[std::string(option.name)] = call.words_of(option);
  }
  return call.answer(app::set_season_options(
      call.workspace(), given, call.has(reset) ? app::EarlierOptions::clear : app::EarlierOptions::keep));
}

}  // namespace

Commands overview_commands() {
  return {
      {.name = "standings",
       .summary = "Rank the players, with their tie-breaks",
       .optional = {round_option, one_division, explain, by_option, best_players, since, until, names_option},
       .examples = {"steward standings", "steward standings --explain Ann",
                    "steward standings --by group --best 3"},
       .run = standings,
       .uses = uses::event | uses::ranking_rules,
       .output = Command::Output::table},
      {.name = "status",
       .summary = "Show the tables still playing, and what to type next",
       .examples = {"steward status"},
       .run = [](Call& call) { return call.answer(app::status_of(scope_of(call))); },
       .uses = uses::event | uses::every_rule},
      {.name = "history",
       .summary = "List every change, with its time and the old value",
       .examples = {"steward history"},
       .run = [](Call& call) { return call.answer(app::history_of(call.workspace())); },
       .output = Command::Output::table},
      {.name = "undo",
       .writes = true,
       .summary = "Undo the last change, in every event that it affected. Repeat to go further back",
       .examples = {"steward undo"},
       .run = [](Call& call) { return call.answer(app::undo(call.workspace(), call.consent())); }},
      {.name = "redo",
       .writes = true,
       .summary = "Put back what you undid, if nothing has changed since",
       .examples = {"steward redo"},
       .run = [](Call& call) { return call.answer(app::redo(call.workspace())); }},
      {.name = "season",
       .summary = "Rank each division's players over many events. Use `season set` to save the options",
       .optional = joined(season_parameters(), {explain_season}),
       .examples = {"steward season --db club.db", "steward season --events \"Week *\" --best 6",
                    "steward season --explain \"Ann Lee\"",
                    "steward season --game saints --since 2027-01-01 --by group"},
       .run = season,
       .uses = uses::database,
       .output = Command::Output::table},
      {.name = "season set",
       .writes = true,
       .summary = "Save options for every command that uses the season. With no options, show the saved ones",
       .optional = joined(season_parameters(), {reset}),
       .examples = {"steward season set --best 7 --events \"Week *\" --title \"Spring League\"",
                    "steward season set --reset"},
       .run = set_season,
       .uses = uses::database},
  };
}

}  // namespace steward::cli
