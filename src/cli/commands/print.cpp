// The `print` commands for the pages of an event.

#include <fmt/format.h>

#include "app/event/printing.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/event_options.hpp"
#include "cli/commands/output_file.hpp"
#include "cli/commands/printing.hpp"
#include "cli/commands/season_options.hpp"
#include "formats/picture.hpp"

namespace steward::cli {
namespace {

constexpr Flag simple{"--simple",
                      "Use simple result slips, on which young children circle the winner of each game"};
constexpr Flag brief{"--brief", "Include only the pairings and result slips"};
constexpr Text one_player{"--player", "PLAYER", "Make a certificate only for this player"};
constexpr Number top{"--top", 1, limits::players,
                     "Make certificates only for the top N places. Default: everyone"};
constexpr Number placed{"--placed", 0, limits::players,
                        "Show the place on the certificates of the top N; the others are for taking part. "
                        "Default: the number given with --top, otherwise 3"};
constexpr Text title{"--title", "NAME",
                     "The heading on every certificate or, with --season, the name of the season"};
constexpr Text signer{"--signer", "NAME", "The name to print under the signature line"};
constexpr Path logo{"--logo", "FILE", "A picture for the top of each certificate: PNG, JPEG or SVG"};
constexpr Flag for_season{
    "--season", "Make certificates for the season's ranking. The options of `steward season` apply"};

template <views::MadeFile (*Make)(const app::Scope&, const app::Selection&)>
Exit print_kind(Call& call) {
  return hand_over(call, Make(scope_of(call), selection_of(call)));
}

views::Slips slips_of(const Call& call) {
  return call.has(simple) ? views::Slips::simple : views::Slips::with_working;
}

Exit print_slips(Call& call) {
  return hand_over(call,
                   app::print_slips(scope_of(call), selection_of(call), dealer_of(call), slips_of(call)));
}

Exit print_packet(Call& call) {
  return hand_over(
      call, app::print_packet(scope_of(call), selection_of(call), dealer_of(call),
                              call.has(brief) ? app::Packet::brief : app::Packet::whole, slips_of(call)));
}

Exit print_standings(Call& call) {
  return wants_groups_of_event(call) ? hand_over(call, app::print_groups(groups_of_event(call)))
                                     : print_kind<app::print_standings>(call);
}

Exit print_season(Call& call) {
  use_stored_season_options(call);
  return hand_over(call, is_by_group(call) ? app::print_groups(groups_of_season(call))
                                           : app::print_season(season_of(call)));
}

std::vector<Parameter> certificate_parameters() {
  std::vector<Parameter> of_a_season = season_parameters();
  std::erase_if(of_a_season, [](const Parameter& option) { return option.name == title.name; });
  return joined({html_file, top, placed, title, signer, logo, one_player, for_season}, of_a_season);
}

Exit print_certificates(Call& call) {
  if (is_by_group(call)) call.at_most_one_of({one_player, by_option});
  views::Awards awards{call.get(top), call.get(one_player), call.get(placed)};
  if (call.has(title) && !call.has(for_season)) awards.title = checked_name(*call.get(title), "the title");
  if (call.has(signer)) awards.signer = checked_name(*call.get(signer), "the signer's name");
  if (call.has(logo)) awards.logo = formats::picture_url(*call.get(logo));
  if (call.has(for_season)) {
    call.only_uses(uses::database);
    use_stored_season_options(call);
    return hand_over(call, is_by_group(call) && !awards.only
                               ? app::print_certificates(groups_of_season(call), awards)
                               : app::print_certificates(season_in_full(call), names_of(call), awards));
  }
  for (const Parameter& option : season_parameters()) {
    const std::vector<Parameter> for_both{one_division, by_option, best_players, names_option,
                                          since,        until,     title};
    const bool serves_both = std::ranges::count(for_both, option.name, &Parameter::name) > 0;
    if (call.has(option) && !serves_both)
      throw call.usage_error(fmt::format("{} goes with --season", option.name));
  }
  if (wants_groups_of_event(call))
    return hand_over(call, app::print_certificates(groups_of_event(call), awards));
  return hand_over(call, app::print_certificates(scope_of(call), selection_of(call), awards));
}

}  // namespace

Commands print_commands() {
  const std::vector<Parameter> of_a_round{html_file, round_option, one_division, names_option};
  const std::vector<Parameter> of_a_division{html_file, one_division, names_option};
  Commands commands{
      {.name = "print packet",
       .summary =
           "Print everything that a round needs: pairings, result slips, and the standings, bracket or rules",
       .optional = joined(of_a_round, {brief, simple, reveal_flag}),
       .examples = {"steward print packet -o round-1.html",
                    "steward print packet --brief --simple -o round-2.pdf --open"},
       .run = print_packet,
       .uses = uses::event | uses::deals | uses::match_rules | uses::ranking_rules},
      {.name = "print pairings",
       .summary = "Print who plays whom, listed by table and by name",
       .optional = of_a_round,
       .examples = {"steward print pairings -o pairings.html"},
       .run = print_kind<app::print_pairings>},
      {.name = "print slips",
       .summary = "Print a slip on which each table writes its result. In games other than Rise of Revival, "
                  "the set-up is included",
       .optional = joined(of_a_round, {simple, reveal_flag}),
       .examples = {"steward print slips -o slips.html"},
       .run = print_slips,
       .uses = uses::event | uses::deals | uses::match_rules},
      {.name = "print standings",
       .summary = "Print the standings, with tie-breaks",
       .optional = joined(of_a_round, {by_option, best_players, since, until}),
       .examples = {"steward print standings -o standings.html",
                    "steward print standings --names initial -o standings.pdf"},
       .run = print_standings,
       .uses = uses::event | uses::ranking_rules},
      {.name = "print results",
       .summary = "Print one page for parents, with the winners, the knockout bracket, the church cup (the "
                  "ranking of groups) and everyone who played",
       .optional = of_a_division,
       .examples = {"steward print results --open", "steward print results --names initial -o results.pdf"},
       .run = print_kind<app::print_results>,
       .uses = uses::event | uses::ranking_rules},
      {.name = "print season",
       .summary = "Print the season's ranking, with the points from each event",
       .optional = joined({html_file}, season_parameters()),
       .examples = {"steward print season --best 6 -o season.html"},
       .run = print_season,
       .uses = uses::database},
      {.name = "print bracket",
       .summary = "Print the bracket: the chart of knockout matches, which shows where each winner and loser "
                  "goes next",
       .optional = of_a_division,
       .examples = {"steward print bracket -o bracket.html"},
       .run = print_kind<app::print_bracket>},
      {.name = "print cross-table",
       .summary = "Print a grid of every player's score against every other, for each round robin or pool",
       .optional = of_a_division,
       .examples = {"steward print cross-table -o pools.html"},
       .run = print_kind<app::print_cross_table>,
       .uses = uses::event | uses::ranking_rules},
      {.name = "print certificates",
       .summary = "Print a certificate for each player or group, for an event or a season",
       .optional = certificate_parameters(),
       .examples = {"steward print certificates -o certificates.html",
                    "steward print certificates --placed 8 --signer \"Pastor Kim\" --logo church.png",
                    "steward print certificates --by group --top 1 -o best-church.pdf",
                    "steward print certificates --season --best 6 --top 3 -o league.html"},
       .run = print_certificates,
       .uses = uses::event | uses::ranking_rules},
      board_command(),
      {.name = "print sign-in",
       .summary = "Print a list of players to tick at the door as they arrive",
       .optional = of_a_division,
       .examples = {"steward print sign-in -o door.html"},
       .run = print_kind<app::print_sign_in>},
      {.name = "print checklist",
       .summary = "Print a list to tick while checking the players' decks",
       .optional = of_a_division,
       .examples = {"steward print checklist -o checklist.html"},
       .run = print_kind<app::print_checklist>,
       .uses = uses::event | uses::deck_rules},
  };
  for (Command& command : commands) command.optional.push_back(open_flag);
  return commands;
}

}  // namespace steward::cli
