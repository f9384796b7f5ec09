#include <algorithm>

#include <fmt/format.h>

#include "app/event/deck_lists.hpp"
#include "app/event/entries.hpp"
#include "app/event/imports.hpp"
#include "app/event/maintenance.hpp"
#include "app/event/names.hpp"
#include "app/event/players.hpp"
#include "app/event/seeds.hpp"
#include "base/lists.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/event_options.hpp"
#include "cli/commands/season_options.hpp"

namespace steward::cli {
namespace {

using tournament::Arrangement;

constexpr Texts names{"NAME", "", "The players' names. Put quotes around a name that has spaces"};
constexpr Texts players{"PLAYER", "",
                        "The players' numbers or names. You can also give a range, such as 11-25, or a part "
                        "of a name that fits nobody else"};
constexpr Text new_name{"NAME", "", "The new name"};
constexpr Path roster_file{"FILE", "",
                           "A spreadsheet or a sign-up form's answers (.xlsx, .ods or CSV), or a text file "
                           "with one name on each line. Use - to paste or pipe in a list"};
constexpr Texts column{"--column", "FIELD=HEADING",
                       "Say which column holds the name, group, division, age, table, seed (ranking for a "
                       "knockout or pools) or deck. Give its heading, part of its heading, or its letter. "
                       "Two name columns, such as first name and surname, are joined"};
constexpr Texts ages{"--ages", "DIVISION=7-10",
                     "Put children of these ages in this division, and create the division if needed"};
constexpr Flag update{"--update",
                      "Also update the players whose rows have changed, and remove those who have cancelled"};
constexpr Flag afresh{
    "--afresh", "Ignore the --ages and --column options remembered from an earlier import of this form"};
constexpr Flag split_names{"--split-names",
                           "If one cell or line names several children, add each as a separate player"};
constexpr Number season_top{
    "--season-top", 2, limits::players,
    "Add the season's top N players of each division, and seed (rank) them in that order. No FILE is needed"};
constexpr Texts pick{"--pick", "NAME",
                     "With --season-top, choose who qualifies when players are tied for the last place"};
constexpr Text whole_name{"PLAYER", "", "The child's full name"};
constexpr Text players_from{
    "--from", "EVENT",
    "Add the players of this earlier event, with their groups and divisions. No FILE is needed"};
constexpr Flag all_events{"--all-events",
                          "Rename the child in every event and log of games. PLAYER must be the full name. "
                          "If the new name is another child's, the two are merged into one child"};
constexpr Flag dry_run{"--dry-run", "Show who would be added, without saving anything"};
constexpr Path deck_file{"FILE", "", "The file with the player's deck list"};
constexpr Path deck_folder{"--folder", "FOLDER",
                           "Take every deck list in this folder. Each goes to the player named in its "
                           "`Name:` line or its file name. No PLAYER or FILE is needed"};
constexpr Path deck{"--deck", "FILE", "Check this deck list, and save it with the event"};
constexpr Text waive{"--waive", "REASON", "Accept a deck that breaks the rules, and record the reason"};
constexpr Text division{"--division", "NAME", "The division that the players belong to"};
constexpr Text group{"--group", "NAME",
                     "The players' group, such as a family or church. Members of a group are kept apart "
                     "where possible. Use \"\" for no group"};
constexpr Number table{"--table", 0, tournament::most_tables,
                       "Always seat the player at this table. Use 0 for no fixed table"};
constexpr Flag next_round{"--next-round",
                          "Make a latecomer wait for the next round. Without this, they play whoever has the "
                          "bye (no opponent) in the current round"};
constexpr Number coming_round{"--round", 1, limits::rounds,
                              "The round that this applies to. A bye can also be given for a past round that "
                              "the player missed. Default: the next round"};
constexpr Flag cancel{"--cancel", "Cancel this, so that the player is paired as usual"};
constexpr Flag everyone{"--all", "Check in every player who has not left"};
constexpr Flag cancel_check_in{cancel.name, "Cancel the check-in of these players"};
constexpr Flag annul{"--annul",
                     "In a round robin, leave all these players' matches out of everyone's standings"};
constexpr Texts seeded{
    "PLAYER", "",
    "The players in order, strongest first. Anyone not named comes after them, by a random draw"};
constexpr Text from_event{"--from", "EVENT", "Seed the players by their places in this earlier event"};
constexpr Flag from_season{"--season", "Seed the players by their places in the season"};
constexpr Flag clear{"--clear", "Remove every player's seed"};

tournament::Details details_of(const Call& call) {
  return {call.get(division), call.get(group), call.get(table)};
}

app::EntryTerms terms_of(const Call& call) {
  using Terms = app::EntryTerms;
  return {details_of(call), call.get(waive),
          call.has(next_round) ? app::Arrival::from_next_round : app::Arrival::seat_if_possible,
          call.has(update) ? tournament::ListKind::changes : tournament::ListKind::sheet,
          call.has(dry_run) ? Terms::Run::dry : Terms::Run::for_real};
}

Exit add(Call& call) {
  if (call.get(deck).value_or("").empty() && call.has_any({deck, waive}))
    throw call.usage_error("no deck list was given with --deck");
  if (!call.has(deck)) call.only_uses(uses::event);
  const auto list = call.has(deck) ? std::optional(call.table_path(*call.get(deck))) : std::nullopt;
  app::EntryTerms terms = terms_of(call);
  terms.list = tournament::ListKind::typed;
  terms.attendance = tournament::Attendance::present;  // a player added by hand is at the door
  return call.answer(app::add_players(scope_of(call), call.catalogs(), call.get(names), list, terms));
}

// Returns the season's terms for a command that has the flag or option `trigger`.
tournament::SeasonTerms season_for(Call& call, const Parameter& trigger) {
  for (const Parameter& option : joined(season_scoring_parameters(), {pick})) {
    if (call.has(option) && !call.has(trigger))
      throw call.usage_error(fmt::format("{} goes with {}", option.name, trigger.name));
  }
  if (!call.has(trigger)) return {};
  use_stored_season_options(call);
  return season_terms(call);
}

Exit import_roster(Call& call) {
  const app::Scope scope = scope_of(call);
  const app::EntryTerms terms = terms_of(call);
  const tournament::SeasonTerms season = season_for(call, season_top);
  if (call.has_any({players_from, season_top})) {
    for (const Parameter& of_a_file : std::vector<Parameter>{roster_file, ages, column, waive, afresh,
                                                             split_names, same_option, different_option})
      call.at_most_one_of({players_from, season_top, of_a_file});
    call.only_uses(uses::event);
    if (call.has(players_from))
      return call.answer(app::import_players_of(scope, call.catalogs(), *call.get(players_from), terms));
    return call.answer(app::import_season_top(scope, call.catalogs(),
                                              {season, *call.get(season_top), call.get(pick)}, terms));
  }
  if (!call.has(roster_file)) throw call.usage_error("FILE is missing");
  return call.answer(app::import_players(scope, call.catalogs(), call.table_path(*call.get(roster_file)),
                                         {call.get(ages), call.has(split_names), !call.has(afresh)}, terms));
}

Exit replace_deck(Call& call) {
  for (const Parameter& of_one_list : std::vector<Parameter>{player_argument, waive})
    call.at_most_one_of({deck_folder, of_one_list});
  if (const auto folder = call.get(deck_folder)) {
    const views::Receipt receipt =
        app::take_deck_folder(scope_of(call), call.catalogs(), *folder, call.worksheet_for({*folder}));
    call.answer(receipt);
    return receipt.diagnostics.has_errors() ? Exit::no : Exit::done;
  }
  if (!call.has(deck_file))
    throw call.usage_error(call.has(player_argument) ? "FILE is missing" : "PLAYER is missing");
  return call.answer(app::replace_deck(scope_of(call), call.catalogs(), *call.get(player_argument),
                                       call.table_path(*call.get(deck_file)), call.get(waive)));
}

Exit set(Call& call) {
  if (!call.has_any({division, group, table})) throw call.usage_error("nothing to set was given");
  return call.answer(app::change_players(scope_of(call), call.get(players), details_of(call)));
}

Exit seed(Call& call) {
  call.at_most_one_of({seeded, from_event, from_season, clear});
  call.at_most_one_of({seeded, one_division});
  const app::Scope scope = scope_of(call);
  const auto only = call.get(one_division);
  tournament::SeasonTerms season = season_for(call, from_season);
  season.division.reset();
  if (call.has(from_event)) return call.answer(app::seed_from_event(scope, only, *call.get(from_event)));
  if (call.has(from_season)) return call.answer(app::seed_from_season(scope, only, season));
  if (call.has(clear)) return call.answer(app::clear_seeds(scope, only));
  if (!call.has(seeded)) throw call.usage_error("no players are named");
  return call.answer(app::seed_players(scope, call.get(seeded)));
}

Exit rename(Call& call) {
  const std::string from = *call.get(player_argument);
  if (!call.has(all_events))
    return call.answer(app::rename_player(scope_of(call), from, *call.get(new_name)));
  call.only_uses(uses::database);
  return call.answer(app::rename_everywhere(call.workspace(), from, *call.get(new_name)));
}

Exit check_in(Call& call) {
  call.at_most_one_of({everyone, players});
  call.at_most_one_of({everyone, cancel_check_in});
  if (!call.has_any({everyone, players})) throw call.usage_error("PLAYER is missing");
  if (call.has(cancel_check_in)) return call.answer(app::cancel_check_ins(scope_of(call), call.get(players)));
  return call.answer(app::check_in_players(scope_of(call), call.get(players)));
}

Exit drop(Call& call) {
  return call.answer(app::drop_players(scope_of(call), call.get(players),
                                       call.has(annul) ? app::TheirMatches::annul : app::TheirMatches::keep));
}

template <Arrangement Kind>
Exit arrange(Call& call) {
  return call.answer(app::arrange_round(scope_of(call), *call.get(player_argument), call.get(coming_round),
                                        call.has(cancel) ? std::nullopt : std::optional(Kind)));
}

}  // namespace

Commands player_commands() {
  return {
      {.name = "player add",
       .writes = true,
       .summary = "Add players, before or during the event",
       .required = {names},
       .optional = {deck, worksheet, waive, division, group, table, next_round, same_option,
                    different_option},
       .examples = {"steward player add Ann Ben \"Cara Lee\"",
                    "steward player add Dan --deck dan.txt --catalog cards.yaml"},
       .run = add,
       .uses = uses::event | uses::catalog | uses::deck_rules},
      {.name = "player import",
       .writes = true,
       .summary = "Add players from a sign-up sheet or a pasted list. If any row is wrong, nobody is added",
       .optional =
           joined({roster_file, update, dry_run, ages, column, afresh, split_names, worksheet, division,
                   group, waive, next_round, same_option, different_option, players_from, season_top, pick},
                  season_scoring_parameters()),
       .examples = {"steward player import names.txt",
                    "steward player import form.xlsx --update --ages Juniors=7-10 --ages Seniors=11-14",
                    "steward player import form.csv --column name=C --column name=D --dry-run",
                    "steward player import - --division Juniors", "steward player import --from \"Week 1\"",
                    "steward player import --season-top 8"},
       .run = import_roster,
       .uses = uses::event | uses::catalog | uses::deck_rules},
      {.name = "player check-in",
       .writes = true,
       .summary = "Mark players as present. Once anyone has checked in, only checked-in players are paired",
       .optional = {players, everyone, cancel_check_in},
       .examples = {"steward player check-in Ann 7 12", "steward player check-in --all",
                    "steward player check-in Ben --cancel"},
       .run = check_in},
      {.name = "player list",
       .summary = "List the players, with their numbers",
       .optional = {one_division},
       .examples = {"steward player list"},
       .run =
           [](Call& call) { return call.answer(app::list_players(scope_of(call), call.get(one_division))); },
       .output = Command::Output::table},
      {.name = "player show",
       .summary = "Show a player's matches, penalties and deck",
       .required = {player_argument},
       .examples = {"steward player show Ann"},
       .run =
           [](Call& call) {
             return call.answer(app::show_player(scope_of(call), *call.get(player_argument)));
           }},
      {.name = "player deck",
       .writes = true,
       .summary = "Check a player's deck list and save it, replacing any earlier list",
       .optional = {player_argument, deck_file, deck_folder, waive, worksheet},
       .examples = {"steward player deck Ann ann.txt",
                    "steward player deck --folder lists --catalog cards.yaml"},
       .run = replace_deck,
       .uses = uses::event | uses::cards | uses::deck_rules},
      {.name = "player set",
       .writes = true,
       .summary = "Change players' group, fixed table or division",
       .required = {players},
       .optional = {group, table, division, same_option, different_option},
       .examples = {"steward player set Ann --table 1", "steward player set Ann Ben --group Lee"},
       .run = set},
      {.name = "player seed",
       .writes = true,
       .summary =
           "Seed the players: rank them by strength, so that the strongest are spread across the pools and "
           "meet last in a knockout. This is unrelated to --seed, which repeats random draws",
       .optional =
           joined({seeded, from_event, from_season, clear, one_division}, season_scoring_parameters()),
       .examples = {"steward player seed Ann Ben Cara", "steward player seed --from Spring",
                    "steward player seed --season"},
       .run = seed},
      {.name = "player rename",
       .writes = true,
       .summary = "Correct a player's name",
       .required = {player_argument, new_name},
       .optional = {all_events},
       .examples = {"steward player rename Ann \"Anne B.\"", "steward player rename Fya Fay --all-events"},
       .run = rename},
      {.name = "player forget",
       .writes = true,
       .summary =
           "Permanently erase a child's name from every event and from the history. The results are kept",
       .required = {whole_name},
       .examples = {"steward player forget \"Ann Lee\""},
       .run =
           [](Call& call) {
             return call.answer(app::forget_player(call.workspace(), *call.get(whole_name), call.consent()));
           },
       .uses = uses::database},
      {.name = "player drop",
       .writes = true,
       .summary = "Stop pairing players who have left. Their results are kept",
       .required = {players},
       .optional = {annul},
       .examples = {"steward player drop Ben", "steward player drop Ben --annul"},
       .run = drop},
      {.name = "player remove",
       .writes = true,
       .summary = "Remove players who have never been paired. The other players keep their numbers",
       .required = {players},
       .examples = {"steward player remove Ben"},
       .run = [](Call& call) { return call.answer(app::remove_players(scope_of(call), call.get(players))); }},
      {.name = "player reinstate",
       .writes = true,
       .summary = "Bring back a player who had left",
       .required = {player_argument},
       .examples = {"steward player reinstate Ben"},
       .run =
           [](Call& call) {
             return call.answer(app::reinstate_player(scope_of(call), *call.get(player_argument)));
           }},
      {.name = "player sit-out",
       .writes = true,
       .summary = "Let a player miss one round, for no points",
       .required = {player_argument},
       .optional = {coming_round, cancel},
       .examples = {"steward player sit-out Ann --round 3"},
       .run = arrange<Arrangement::sits_out>},
      {.name = "player bye",
       .writes = true,
       .summary = "Give a player a bye: a round with no opponent, which counts as a win",
       .required = {player_argument},
       .optional = {coming_round, cancel},
       .examples = {"steward player bye Ann"},
       .run = arrange<Arrangement::awarded_bye>},
  };
}

}  // namespace steward::cli
