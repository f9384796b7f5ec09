#include <fmt/format.h>

#include "app/event/batch.hpp"
#include "app/event/lifecycle.hpp"
#include "app/event/maintenance.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/event_options.hpp"
#include "cli/commands/output_file.hpp"
#include "cli/console.hpp"
#include "views/json.hpp"

namespace steward::cli {
namespace {

constexpr Text name_argument{"NAME", "", "The name of the event"};
constexpr Text name_option{"--name", "NAME", "The name of the event. Required when importing a spreadsheet"};
constexpr Text new_name{name_option.name, "NAME", "Rename the event or, with --division, that division"};
constexpr Choice game{"--game", "GAME", events::event_games, "The game to play. Default: revival"};
constexpr Day date{"--date", "The date of the event, such as 2027-03-06. Default: today"};
constexpr Number table_size{"--table-size", 1, limits::players,
                            "The most players at one table, in SAINTS and The Great Commission. Default: 4"};
constexpr Number first_table{"--first-table", 0, tournament::highest_first_table,
                             "Start the table numbers at N. Default: the first free number"};
constexpr Choice format{"--format", "FORMAT", revival::format_names,
                        "The deck format: basic has 30 cards and competitive has 40. Default: basic"};
constexpr Choice system_option{
    "--system", "SYSTEM", tournament::match_systems,
    "The pairing system. In Swiss, nobody is knocked out and players meet others with similar points. In a "
    "round robin, everyone plays everyone. One loss puts a player out of a knockout, and two out of double "
    "elimination. With teams, groups play each other. Default: swiss"};
constexpr Number rounds{
    "--rounds", 0, limits::rounds,
    "The number of rounds, not counting those after a cut. Use 0 to let the number of players decide"};
constexpr Number first_rounds{rounds.name, 1, limits::rounds,
                              "The number of rounds, not counting those after a cut. Default: chosen to suit "
                              "the number of players, or 3 in games other than Rise of Revival"};
constexpr Number cut{"--cut", 0, limits::players,
                     "Finish with a cut: the top N players go on to knockout rounds or, in SAINTS, to a "
                     "final table. Use 0 for no cut. Default: no cut"};
constexpr Choice cut_system{"--cut-system", "SYSTEM", tournament::cut_systems,
                            "The pairing system after the cut. Default: knockout"};
constexpr Number cycles{"--cycles", 1, limits::rounds,
                        "How many times each player meets each opponent in a round robin. Default: 1"};
constexpr Number pools{"--pools", 0, tournament::most_pools,
                       "Split the players into N pools: smaller sets in which everyone plays everyone. Use 0 "
                       "for no pools. Default: no pools"};
constexpr Flag consolation{"--consolation",
                           "Add a second knockout for the players who miss the cut or, if there is no cut, "
                           "who lose their first match"};
constexpr Flag no_consolation{"--no-consolation", "Remove the consolation knockout"};
constexpr Flag third_place{"--third-place", "Add a third-place match between the losers of the semi-finals"};
constexpr Flag no_third_place{"--no-third-place", "Remove the third-place match"};
constexpr Flag no_season{"--no-season", "Leave this event out of the season's ranking"};
constexpr Flag in_season{"--season", "Count this event in the season's ranking again"};
constexpr Texts divisions{
    "--division", "NAME[:FORMAT]",
    "Add a division, such as an age group, with its own pairings and standings. To give it its own format, "
    "pairing system or both, add each after a colon, as in Seniors:competitive:knockout"};
constexpr Texts add_divisions{"--add-division", "NAME[:FORMAT]",
                              "Add another division, written as for --division in `event new`"};
constexpr Path results_file{"RESULTS", "",
                            "A JSON file from `event export`, or a spreadsheet with the columns round, "
                            "player1, player2, wins1, wins2 and draws"};
constexpr Path event_file{
    "FILE", "", "A YAML file with the event's settings, players, decks and results; see steward-event(5)"};
constexpr Flag auto_flag{"--auto",
                         "Let the computer play every match that has no result, using the players' decks"};
constexpr Text backup_file{
    "FILE", "", "Where to save the backup. If you give a folder, the file is named after today's date"};
constexpr Path restored_file{"FILE", "", "The backup file to restore"};
constexpr Flag anonymous{
    "--anonymous", "Replace names with numbers, and leave out free text such as the reasons for penalties"};

std::optional<bool> switched(const Call& call, const Flag& on, const Flag& off) {
  call.at_most_one_of({on, off});
  return call.has_any({on, off}) ? std::optional(call.has(on)) : std::nullopt;
}

app::Settings settings_of(const Call& call, const Number& length) {
  return {.name = call.get(name_option),
          .plan = {call.get(format), call.get(system_option), call.get(length), call.get(cut),
                   switched(call, third_place, no_third_place), call.get(cycles), call.get(pools),
                   call.get(cut_system), switched(call, consolation, no_consolation), call.get(game),
                   call.get(table_size), call.get(first_table)},
          .date = call.get(date),
          .in_season = switched(call, in_season, no_season)};
}

app::Scope seeded_scope(const Call& call) {
  return {
      .workspace = call.workspace(), .rules = call.rules(), .seed = call.seed(), .consent = call.consent()};
}

// Returns the paths of --catalog, once the cards have been found fit to check decks against.
std::optional<std::vector<std::string>> catalogs_to_remember(Call& call) {
  if (!call.has(global::catalog)) return std::nullopt;
  call.catalogs().required_cards(Game::revival);
  return call.catalogs().full_paths();
}

Exit start(Call& call) {
  app::Settings settings = settings_of(call, first_rounds);
  settings.name = call.get(name_argument);
  settings.new_divisions = call.get(divisions);
  settings.catalogs = catalogs_to_remember(call);
  return call.answer(app::start_event(seeded_scope(call), settings));
}

Exit import_results(Call& call) {
  return call.answer(app::import_event(scope_of(call), settings_of(call, first_rounds),
                                       call.table_path(*call.get(results_file)), call.seed()));
}

Exit run_file(Call& call) {
  using enum app::BatchOptions::OpenTables;
  const app::BatchOptions options{call.has(auto_flag) ? simulate : leave_open, overwriting_of(call),
                                  Call::progress("Playing")};
  return call.answer(app::run_event_file(scope_of(call), call.catalogs(), *call.get(event_file), options));
}

Exit set(Call& call) {
  if (!call.has_any({name_option,    format,       system_option, rounds,         cut,         third_place,
                     no_third_place, cycles,       pools,         cut_system,     consolation, no_consolation,
                     add_divisions,  game,         date,          table_size,     in_season,   no_season,
                     first_table,    global::rule, global::seed,  global::catalog})) {
    throw call.usage_error("nothing to set was given");
  }
  app::Settings settings = settings_of(call, rounds);
  settings.only_division = call.get(one_division);
  settings.new_divisions = call.get(add_divisions);
  settings.catalogs = catalogs_to_remember(call);
  return call.answer(app::change_settings(scope_of(call), settings));
}

Exit export_event(Call& call) {
  call.at_most_one_of({anonymous, names_option});
  const views::Export whole =
      app::export_event(scope_of(call), call.has(anonymous) ? app::Names::replace : app::Names::keep);
  using formats::FileType;
  const auto path = call.output_path();
  const FileType type = call.table_type(FileType::csv);
  const bool json = type == FileType::json;
  const std::string text = json ? views::as_json(whole) : table_bytes(render(whole, views::AsTable{}), type);
  if (!path) {
    print_exactly(text);
    return Exit::done;
  }
  call.remark(call.save(*path, text));
  return call.answer(
      views::Receipt{.event = whole.event.name,
                     .lines = {"Wrote " + *path},
                     .notices = tournament::Notices(json ? 0 : 1,
                                                    "It holds the matches and the plan, but no decks "
                                                    "or deals. A .json file holds the whole event."),
                     .details = views::json_part({{"file", *path}})});
}

Exit back_up(Call& call) {
  return call.answer(app::back_up(call.workspace(), *call.get(backup_file), call.consent()));
}

Exit restore(Call& call) {
  // A script may restore without confirmation, because a copy of the replaced database is kept.
  return call.answer(
      app::restore(call.workspace(), *call.get(restored_file),
                   can_ask() && !call.has(global::json) ? call.consent() : Consent::to_everything()));
}

Exit delete_event(Call& call) {
  return call.answer(app::delete_event(call.workspace(), *call.get(name_argument), call.consent()));
}

}  // namespace

Commands event_commands() {
  return {
      {.name = "event new",
       .writes = true,
       .summary = "Start an event",
       .required = {name_argument},
       .optional = {game, date, table_size, format, system_option, first_rounds, cycles, pools, cut,
                    cut_system, third_place, consolation, divisions, first_table, no_season},
       .examples = {"steward event new Saturday",
                    "steward event new Afternoon --game saints --rounds 4 --cut 4",
                    "steward event new Finals --rounds 4 --cut 4 --third-place",
                    "steward event new Cup --pools 4 --cut 8 --cut-system double-elimination",
                    "steward event new Club --division Juniors --division Seniors:competitive"},
       .run = start,
       .uses = uses::database | uses::catalog | uses::seed | uses::every_rule},
      {.name = "event import",
       .writes = true,
       .summary = "Create an event from an exported file, or from results played elsewhere. Settings stored "
                  "in the file take the place of the defaults",
       .required = {results_file},
       .optional = {name_option, game, date, table_size, format, system_option, first_rounds, cycles, pools,
                    cut, cut_system, third_place, consolation, no_season, worksheet, chosen_columns,
                    same_option, different_option},
       .examples = {"steward event import spring.json", "steward event import results.csv --name Spring",
                    "steward event import so-far.csv --name Today --rounds 5"},
       .run = import_results,
       .uses = uses::database | uses::seed | uses::every_rule},
      {.name = "event run",
       .writes = true,
       .summary = "Run an event from a file, as far as its results allow. It is safe to run again after "
                  "adding to the file",
       .required = {event_file},
       .optional = {auto_flag, correct_flag, discard_flag, same_option, different_option},
       .examples = {"steward event run tournaments/league-night.yaml"},
       .run = run_file,
       .uses = uses::event | uses::catalog | uses::seed | uses::every_rule},
      {.name = "event set",
       .writes = true,
       .summary = "Change an event's settings, such as its rounds, cut, name or house rules. Settings that "
                  "you leave out keep their values; the defaults are those of a new event",
       .optional = {rounds,         cycles,      pools,          cut,    cut_system,    third_place,
                    no_third_place, consolation, no_consolation, format, system_option, one_division,
                    add_divisions,  new_name,    game,           date,   table_size,    first_table,
                    in_season,      no_season},
       .examples = {"steward event set --rounds 4 --cut 8", "steward event set --rule keep-apart=strong",
                    "steward event set --division Seniors --first-table 21"},
       .run = set,
       .uses = uses::event | uses::catalog | uses::seed | uses::every_rule},
      {.name = "event finish",
       .writes = true,
       .summary = "End the event",
       .examples = {"steward event finish"},
       .run = [](Call& call) { return call.answer(app::finish_event(scope_of(call))); }},
      {.name = "event reopen",
       .writes = true,
       .summary = "Reopen a finished event, so that play can continue",
       .examples = {"steward event reopen --event Saturday"},
       .run = [](Call& call) { return call.answer(app::reopen_event(scope_of(call))); }},
      {.name = "event list",
       .summary = "List the events in the database",
       .examples = {"steward event list"},
       .run = [](Call& call) { return call.answer(app::list_events(call.workspace())); },
       .uses = uses::database,
       .output = Command::Output::table},
      {.name = "event export",
       .summary = "Save the whole event as JSON, or its matches as a spreadsheet. `event import` reads both",
       .optional = {anonymous, names_option, since, until},
       .examples = {"steward event export -o spring.json", "steward event export -o results.csv",
                    "steward event export --anonymous --json"},
       .run = export_event,
       .output = Command::Output::table},
      {.name = "event backup",
       .summary = "Save a copy of the database, with all its events. This is safe even during a round",
       .required = {backup_file},
       .examples = {"steward event backup after-round-2.db"},
       .run = back_up,
       .uses = uses::database},
      {.name = "event restore",
       .writes = true,
       .summary =
           "Check a backup, then replace the database with it. A copy of the replaced database is kept",
       .required = {restored_file},
       .examples = {"steward event restore after-round-2.db"},
       .run = restore,
       .uses = uses::database},
      {.name = "event delete",
       .writes = true,
       .summary = "Permanently delete an event, with its history and every name in it",
       .required = {name_argument},
       .examples = {"steward event delete Saturday"},
       .run = delete_event,
       .uses = uses::database},
      {.name = "event check",
       .summary = "Check the database, and every event in it, for damage",
       .examples = {"steward event check"},
       .run = [](Call& call) { return call.answer(app::check_database(call.workspace())); },
       .uses = uses::database},
  };
}

}  // namespace steward::cli
