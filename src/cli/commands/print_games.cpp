// The `print` commands for the pages that need no event: rules, set-ups, cards and decks.
#include <algorithm>

#include <fmt/format.h>

#include "app/catalog/tools.hpp"
#include "app/revival/advice.hpp"
#include "base/lists.hpp"
#include "cli/commands/analysis_options.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/commission.hpp"
#include "cli/commands/printing.hpp"
#include "cli/commands/rules.hpp"
#include "cli/commands/saints_setup.hpp"
#include "cli/commands/timeline_deal.hpp"
#include "views/print/card_pages.hpp"
#include "views/print/game_pages.hpp"

namespace steward::cli {

namespace {

enum class TableGame { commission, saints, timeline };
constexpr auto table_games = keywords<TableGame>("commission", "saints", "timeline");

constexpr Choice table_game{"GAME", "", table_games, "The game to set up"};
constexpr Choice cards_game{"--game", "GAME", games, "Include only the cards of this game"};

std::vector<std::string> notes_of(Call& call) {
  return std::vector<std::string>(call.catalogs().used_invented() ? 1 : 0, views::invented_notice);
}

Exit print_rules(Call& call) {
  const views::RuleList list = rules_asked_for(call, ByDefault::the_events_game);
  return hand_over(call, {.content = views::document("Rules", views::rule_pages(list)), .what = "the rules"});
}

Exit print_reference(Call& call) {
  const views::RuleList list = rules_asked_for(call, ByDefault::the_events_game);
  return hand_over(call, {views::document("Reference", views::reference_pages(list)), "the reference"});
}

std::vector<Parameter> setup_parameters(TableGame game) {
  if (game == TableGame::commission) return joined({table_players}, commission_setup_options());
  return game == TableGame::saints ? saints_setup_parameters() : timeline_setup_parameters();
}

std::vector<Parameter> any_setup_parameters() {
  std::vector<Parameter> all;
  for (const TableGame game : table_games.values()) {
    for (const Parameter& parameter : setup_parameters(game)) {
      if (std::ranges::count(all, parameter.name, &Parameter::name) == 0) all.push_back(parameter);
    }
  }
  return all;
}

views::Pages setup_pages(Call& call, TableGame game) {
  const auto pages_of = [&](const auto& setup) { return views::setup_pages(setup, notes_of(call)); };
  if (game == TableGame::commission) {
    if (!call.has(table_players)) throw call.usage_error("--players is missing");
    call.only_uses(uses::event | uses::cards | uses::seed | uses::commission_setups);
    return std::visit(pages_of, commission_setup(call));
  }
  call.only_uses(game == TableGame::saints ? uses::cards | uses::seed : uses::event | uses::timeline_setups);
  return game == TableGame::saints ? pages_of(saints_setup(call)) : pages_of(timeline_setup(call));
}

Exit print_setup(Call& call) {
  const TableGame game = *call.get(table_game);
  const std::vector<Parameter> own = setup_parameters(game);
  for (const Parameter& parameter : any_setup_parameters()) {
    if (call.has(parameter) && std::ranges::count(own, parameter.name, &Parameter::name) == 0)
      throw call.usage_error(fmt::format("{} is not for {}", parameter.long_name(), table_games[game]));
  }
  return hand_over(call, {views::document("Set-up", setup_pages(call, game)), "the set-up"});
}

Exit print_deck(Call& call) {
  const formats::TableFile file = app::read_deck_file(call.table_path(*call.get(deck_file)));
  const HouseRules rules = rules_for_analysis(call);
  const revival::Catalog catalog = call.catalogs().revival();
  const app::CheckedDeck checked = app::check_deck(file, catalog, call.get(deck_format), rules);
  views::MadeFile page{views::document("Deck list", views::deck_pages(checked.list, checked.format,
                                                                      checked.diagnostics, catalog)),
                       "the deck list"};
  if (checked.verdict == revival::DeckVerdict::illegal) {
    page.diagnostics.warning("illegal-deck", file.at(), "this deck is not legal, and the page says so",
                             suggest("deck check", {file.name}) + " shows how to correct it");
  }
  return hand_over(call, std::move(page));
}

Exit print_plan(Call& call) {
  const app::Question question = question_of(call, {deck_file});
  const app::Analysis setting = analysis_of(call, "Playing");
  const views::DeckPlan plan = app::plan_deck(question, setting);
  return hand_over(call,
                   {views::document("What to play", views::plan_pages(plan)), "the crib card", plan.remarks});
}

Exit print_cards(Call& call) {
  call.use_worksheet_for_catalogs();
  const views::CardLookup lookup = app::look_up_cards(call.catalogs(), {.game = call.get(cards_game)});
  return hand_over(call, {views::card_browser(lookup.cards, notes_of(call)), "the cards"});
}

}  // namespace

Commands print_game_commands() {
  Commands commands{
      {.name = "print rules",
       .summary = "Print the rules in force, with this event's house rules in bold",
       .optional = {rules_subject},
       .examples = {"steward print rules -o rules.html"},
       .run = print_rules,
       .uses = uses::event | uses::every_rule},
      {.name = "print reference",
       .summary = "Print a game's rules on one page, to keep on the table",
       .required = {rules_subject},
       .examples = {"steward print reference revival -o reference.html"},
       .run = print_reference,
       .uses = uses::event | uses::every_rule},
      {.name = "print setup",
       .summary = "Print a table's set-up. Each game takes the options of its own `setup` command",
       .required = {table_game},
       .optional = any_setup_parameters(),
       .examples = {"steward print setup commission --players 3 -o setup.html",
                    "steward print setup saints Ann Ben --catalog sample -o setup.html"},
       .run = print_setup,
       .uses = uses::event | uses::cards | uses::seed | uses::commission_setups | uses::timeline_setups},
      {.name = "print deck",
       .summary = "Print a deck list to hand in at an event",
       .required = {deck_file},
       .optional = {deck_format, as_of, worksheet},
       .examples = {"steward print deck my-deck.txt -o my-deck.html"},
       .run = print_deck,
       .uses = uses::event | uses::cards | uses::deck_rules},
      {.name = "print plan",
       .summary = "Print a crib card for a deck, which says what to play and buy on each Location",
       .required = {deck_file},
       .optional = {location, deck_format, as_of, worksheet},
       .examples = {"steward print plan decks/basic/first-deck.txt --catalog sample -o crib.html"},
       .run = print_plan,
       .uses = uses::event | uses::cards | uses::match_rules},
      {.name = "print cards",
       .summary = "Make a web page of all the cards in a catalog, which you can search and filter",
       .optional = {cards_game, worksheet},
       .examples = {"steward print cards --catalog sample -o cards.html"},
       .run = print_cards,
       .uses = uses::cards},
  };
  for (Command& command : commands) append(command.optional, {html_file, open_flag});
  return commands;
}

}  // namespace steward::cli
