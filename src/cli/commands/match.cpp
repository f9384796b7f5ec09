#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "app/revival/odds.hpp"
#include "app/revival/practice.hpp"
#include "app/revival/scorekeeper.hpp"
#include "app/revival/sheets.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "cli/commands/analysis_options.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/logs.hpp"
#include "cli/console.hpp"
#include "cli/dialogue.hpp"
#include "formats/revival/sheet_yaml.hpp"

namespace steward::cli {
namespace {

using revival::largest_value;

// The options that describe one side of a game.
struct Side {
  Text name;
  Number character;
  Numbers bonus;
  Flag partner;
  Number action;
  Number power_ups;
  Number adjust;
  Numbers resources;
  Numbers bought;
  Number disasters;
  Numbers wiped;

  std::vector<Parameter> cards() const {
    return {character, action, bonus, partner, power_ups, resources, bought, disasters, wiped, adjust};
  }
};

constexpr Side own{
    {"--name", "NAME", "The player's name"},
    {"--character", 0, largest_value, "The Character's value"},
    {"--bonus", "N,N", largest_value,
     "The bonuses added to the Character before doubling: 3 for a Booster, 5 for a Partner that the "
     "Character lists, and 5 or 10 for a Champion"},
    {"--partner", "The player has a Partner, Champion or Legend, which doubles the top row"},
    {"--action", 0, largest_value, "The Action's value"},
    {"--power-ups", 0, 9, "How many Power-Ups were played"},
    {"--adjust", -largest_value, largest_value, "Impact added or taken away by a Field Event or a judge"},
    {"--resources", "N,N", largest_value,
     "The values of the Resources that the player holds and the Location lists. Count only one copy of each "
     "card"},
    {"--bought", "N,N", largest_value,
     "The values of the Resources that the player actually bought, or 0 for none. Default: the best possible "
     "purchase"},
    {"--disasters", 0, largest_value, "How many Disasters the player pays for, at 5 Impact each"},
    {"--wiped", "N,N", largest_value, "The values of the player's Resources that Disasters wiped out"}};

constexpr Side other{
    {"--vs-name", "NAME", "The opponent's name"},
    {"--vs-character", 0, largest_value, "The value of the opponent's Character"},
    {"--vs-bonus", "N,N", largest_value, "The opponent's bonuses, as for --bonus"},
    {"--vs-partner", "The opponent has a Partner, Champion or Legend"},
    {"--vs-action", 0, largest_value, "The value of the opponent's Action"},
    {"--vs-power-ups", 0, 9, "How many Power-Ups the opponent played"},
    {"--vs-adjust", -largest_value, largest_value,
     "Impact added to or taken from the opponent, as for --adjust"},
    {"--vs-resources", "N,N", largest_value, "The values of the opponent's Resources, as for --resources"},
    {"--vs-bought", "N,N", largest_value,
     "The values of the Resources that the opponent actually bought, as for --bought"},
    {"--vs-disasters", 0, largest_value, "How many Disasters the opponent pays for"},
    {"--vs-wiped", "N,N", largest_value, "The values of the opponent's Resources that were wiped out"}};

std::vector<int> numbers(const Call& call, const Numbers& option, std::size_t most) {
  std::vector<int> values = call.get(option);
  if (values.size() <= most) return values;
  throw bad_input(
      "bad-value",
      fmt::format("{} has {} numbers, and a game has room for {}", option.name, values.size(), most),
      "leave some out");
}

revival::BareScore score_of(const Call& call, const Side& side, const HouseRules& rules) {
  for (const Number& needed : {side.character, side.action}) {
    if (!call.has(needed)) throw call.usage_error(fmt::format("{} is missing", needed.name));
  }
  revival::Tally tally{.top = {.character = *call.get(side.character),
                               .multiplier = call.has(side.partner) ? revival::partner_multiplier : 1},
                       .bottom = {*call.get(side.action), call.get(side.power_ups).value_or(0)},
                       .adjustment = call.get(side.adjust).value_or(0)};
  std::ranges::copy(numbers(call, side.bonus, tally.top.bonuses.size()), tally.top.bonuses.begin());
  const auto values = [&](const Numbers& option) {
    return numbers(call, option, revival::resources_per_location);
  };
  revival::BareSide bare{tally, values(side.resources), call.get(side.disasters).value_or(0),
                         values(side.wiped)};
  if (!call.has(side.bought)) return bare_score(bare, rules);
  bare.bought = values(side.bought);
  if (bare.bought == std::vector{0}) bare.bought->clear();
  return blaming({std::string(side.bought.name)}, [&] { return bare_score(bare, rules); });
}

std::vector<Parameter> opponent_options() {
  return joined(other.cards(), {other.name});
}

void require_paid_disasters(const Call& call, const Side& hit, const Side& attacker,
                            const HouseRules& rules) {
  const int needed = revival::disasters_to_wipe(call.get(hit.wiped).size(), rules);
  if (!call.has(attacker.character) || call.get(attacker.disasters).value_or(0) >= needed) return;
  throw refused(
      "unpaid-disaster",
      fmt::format("{} needs {} that the other player paid for", hit.wiped.name, counted(needed, "Disaster")),
      "add " + option(std::string(attacker.disasters.name.substr(2)), needed));
}

// Points out a bonus so large that it implies a Partner, when none was given. A forgotten Partner halves the
// top row, so this asks for confirmation if the winner could change, and otherwise only prints a note.
void check_for_partner(Call& call, const Side& side, const revival::BareScore& score,
                       bool could_change_winner) {
  if (!bonus_lacks_partner(score.side.tally.top)) return;
  const std::string doubt = fmt::format("{} is so big that it comes with a Partner", side.bonus.name);
  if (could_change_winner) {
    call.consent().require(question("no-partner", doubt + ", and none is given",
                                    {{"count the Partner", option(std::string(side.partner.name.substr(2)))},
                                     go_on("score the game without a Partner")}));
  }
  print_to_stderr(fmt::format("note: {}; if one was played, add {}\n", doubt, side.partner.name));
}

constexpr Choice<revival::Format> table_format{
    "--format", "FORMAT", revival::format_names,
    "The deck format, which decides what questions are asked. Default: ask for it"};

Exit ask_for_scores(Call& call, const HouseRules& rules) {
  const auto name = [&](const Side& side) {
    return call.has(side.name) ? std::optional(checked_name(*call.get(side.name), "a player's name"))
                               : std::nullopt;
  };
  const app::Dialogue dialogue = dialogue_for(call);
  const views::TableMatch match =
      app::keep_score({{name(own), name(other)}, call.get(table_format), rules}, dialogue);
  if (!match.games.empty()) return call.answer(match);
  if (dialogue.is_live && !call.has(global::json)) return Exit::done;
  throw call.usage_error("no game was scored: answer every question, or give --character and --action");
}

Exit score(Call& call) {
  const HouseRules rules = rules_for_analysis(call);
  if (!call.has_any(joined(own.cards(), other.cards()))) return ask_for_scores(call, rules);
  require_paid_disasters(call, own, other, rules);
  require_paid_disasters(call, other, own, rules);
  views::TableScore table{
      .players = {checked_name(call.get(own.name).value_or("Player"), "a player's name"),
                  checked_name(call.get(other.name).value_or("Opponent"), "a player's name")},
      .first = score_of(call, own, rules),
      .winner_by = revival::winner_by(rules)};
  if (call.has_any(opponent_options())) table.second = score_of(call, other, rules);
  check_for_partner(call, own, table.first,
                    table.second && !beats(table.first.haul, table.second->haul, table.winner_by));
  if (table.second)
    check_for_partner(call, other, *table.second,
                      !beats(table.second->haul, table.first.haul, table.winner_by));
  return call.answer(table);
}

constexpr Path sheet_file{"SHEET", "",
                          "The match sheet: a YAML file that lists the cards played; see steward-sheet(5)"};
constexpr Flag time_called{"--at-time", "Time ran out, so decide the match from the games on the sheet"};

Exit resolve(Call& call) {
  const revival::Sheet sheet = formats::read_sheet(formats::read_text(*call.get(sheet_file)));
  const HouseRules rules = rules_for_analysis(call);
  const revival::Catalog catalog(call.catalogs().required_cards(Game::revival));
  return call.answer(app::resolve_sheet(sheet, catalog, rules, {call.has(time_called), call.consent()}));
}

constexpr Path first_deck{"DECK", "", "The deck list whose chances you want to know"};
constexpr Path second_deck{"OPPONENT", "", "The opponent's deck list"};

Exit odds(Call& call) {
  const revival::BySeat<formats::TableFile> lists{
      app::read_deck_file(call.table_path(*call.get(first_deck))),
      app::read_deck_file(call.table_path(*call.get(second_deck)))};
  const app::Analysis setting = analysis_of(call, "Playing");
  return call.answer(app::match_odds(lists, setting, simulation_of(call)));
}

constexpr Path own_deck{"DECK", "", "Your deck list. Default: a deck made for you from the catalog"};
constexpr Path computers_deck{"--against", "DECK",
                              "The computer's deck list. Default: a deck made from the catalog"};

Exit play(Call& call) {
  const app::Dialogue dialogue = dialogue_for(call);
  const auto list = [&](const Path& deck) {
    return call.has(deck) ? std::optional(app::read_deck_file(call.table_path(*call.get(deck))))
                          : std::nullopt;
  };
  const revival::BySeat<std::optional<formats::TableFile>> lists{list(own_deck), list(computers_deck)};
  const app::Analysis setting = analysis_of(call, "Playing");
  return call.answer(app::practise(lists, setting, call.seed(), dialogue));
}

constexpr Text winner_name{"WINNER", "", "The winner's name or, after a draw, either player's"};
constexpr Text loser_name{"LOSER", "", "The other player's name"};
constexpr Text games_won{
    "SCORE", "", "The games won by the winner, then by the loser, then any drawn games, as in 2-1 or 1-1-1"};

Exit record(Call& call) {
  using namespace tournament;
  const Score score = parse_score(*call.get(games_won));
  if (score.wins1 < score.wins2)
    throw call.usage_error(to_string(score) + " is not a win: give the winner's games first");
  return call.answer(record_in_log(call, events::EventGame::revival,
                                   {.names = {checked_name(*call.get(winner_name), "a player's name"),
                                              checked_name(*call.get(loser_name), "a player's name")},
                                    .result = MatchResult{score}}));
}

}  // namespace

Commands match_commands() {
  return joined<Command>(
      {
          {.name = "match score",
           .summary = "Keep the score of a match by answering questions, or score one game by giving its "
                      "cards as options",
           .optional = joined(joined(own.cards(), {own.name, table_format}), opponent_options()),
           .examples = {"steward match score",
                        "steward match score --character 3 --bonus 5 --partner --action 3 --power-ups 2",
                        "steward match score --character 4 --action 5 --resources 2,3,6 --vs-character 3 "
                        "--vs-partner "
                        "--vs-action 3 --vs-resources 1,4,4"},
           .run = score,
           .uses = uses::event | uses::game_rules},
          {.name = "match play",
           .summary = "Practise a match against the computer, with hints",
           .optional = {own_deck, computers_deck, deck_format, as_of, worksheet},
           .examples = {"steward match play --catalog sample",
                        "steward match play my-deck.txt --against theirs.txt --catalog my-cards.xlsx"},
           .run = play,
           .uses = uses::event | uses::cards | uses::seed | uses::match_rules},
          {.name = "match resolve",
           .summary = "Check the plays on a match sheet, and show how the result is worked out",
           .required = {sheet_file},
           .optional = {time_called},
           .examples = {"steward match resolve tournaments/sheets/basic.yaml --catalog sample"},
           .run = resolve,
           .uses = uses::event | uses::cards | uses::match_rules | Uses{Rule::best_of}},
          {.name = "match odds",
           .summary = "Work out one deck's chances of beating another",
           .required = {first_deck, second_deck},
           .optional = {matches, deck_format, as_of, worksheet, threads},
           .examples =
               {"steward match odds decks/basic/bargains.txt decks/basic/showtime.txt --catalog sample",
                "steward match odds mine.txt theirs.txt --catalog cards.yaml --matches 2000"},
           .run = odds,
           .uses = uses::event | uses::cards | uses::seed | uses::match_rules},
          {.name = "match record",
           .writes = true,
           .summary = "Record a match that was played at home, outside any tournament",
           .required = {winner_name, loser_name, games_won},
           .optional = {played_on, correct_game, game_option, same_option, different_option},
           .examples = {"steward match record Ann Ben 2-1"},
           .run = record},
      },
      log_commands(events::EventGame::revival));
}

}  // namespace steward::cli
