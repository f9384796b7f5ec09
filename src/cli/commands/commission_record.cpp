#include "app/event/house_rules.hpp"
#include "app/records/commission.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "cli/commands/commission.hpp"
#include "cli/commands/log_options.hpp"
#include "cli/commands/names_option.hpp"
#include "rules/event_games.hpp"

namespace steward::cli {
namespace {

constexpr Flag won{"--won", "The World Deck was emptied, and every church lived"};
constexpr Flag lost{"--lost", "Time ran out, or a church had no Spirit"};
constexpr Number round{"--round", 1, commission::rounds_in_a_game, "The round in which the game ended"};
constexpr Number spirit{"--spirit", 0, events::most_spirit, "The Spirit left, of all the churches together"};
constexpr Number world_left{"--world-left", 0, events::most_spirit, "The World cards left in a lost game"};
constexpr Number table{"--table", 1, limits::players,
                       "The table; else these players' own, or the next that is free"};
constexpr Flag correct{correct_game.name, "Replace this table's result for this deal, or the game of --game"};

// Everything that a log says for itself.
std::vector<Parameter> typed_options() {
  return joined({table_players, won, lost, round, spirit, world_left}, commission_deal_options());
}

commission::Result typed_result(const Call& call) {
  call.at_most_one_of({won, lost});
  if (!call.has(won) && !call.has(lost)) throw call.usage_error("say --won or --lost, or give --log");
  const auto required = [&](const Number& option) {
    if (!call.has(option)) throw call.usage_error(std::string(option.name) + " is missing");
    return *call.get(option);
  };
  return {call.has(won) ? commission::Outcome::won : commission::Outcome::lost, required(round),
          required(spirit), call.has(won) ? call.get(world_left).value_or(0) : required(world_left)};
}

commission::Record game_of(Call& call) {
  const HouseRules of_event = app::rules_to_record_under(call.workspace());
  const auto path = call.get(commission_log);
  if (!path) {
    const commission::Result result = typed_result(call);
    return app::reported_commission(commission_choices(call, of_event), call.given_seed(), result,
                                    call.catalogs());
  }
  for (const Parameter& option : typed_options()) call.at_most_one_of({commission_log, option});
  call.at_most_one_of({commission_log, global::seed});
  return app::replayed_commission({*path, call.catalogs(), {of_event, call.rules()}});
}

Exit record(Call& call) {
  commission::Record game = game_of(call);
  game.table = call.get(table);
  return call.answer(app::record_commission(call.workspace(), std::move(game), log_terms(call)));
}

Exit results(Call& call) {
  return call.answer(app::commission_results(call.workspace(), names_of(call)));
}

}  // namespace

Commands commission_record_commands() {
  return {
      {.name = "commission record",
       .summary = "Store a game's set-up and outcome",
       .optional = joined(typed_options(), {commission_log, table, played_on, correct, game_option}),
       .examples = {"steward commission record --players Ann,Ben --won --round 6 --spirit 9",
                    "steward commission record --players 2 --seed 7 --table 3 --lost --round 7 --spirit 4 "
                    "--world-left 5",
                    "steward commission record --log tournaments/commission/won-alone.yaml --catalog sample"},
       .run = record,
       .uses = uses::event | uses::cards | uses::seed | uses::commission_setups},
      {.name = "commission remove",
       .summary = "Take a recorded game out",
       .required = {game_argument},
       .examples = {"steward commission remove 3"},
       .run = remove_game<app::remove_commission_game>},
      {.name = "commission results",
       .summary = "List the games and the totals, and rank the tables that shared a deal",
       .optional = {names_option},
       .examples = {"steward commission results"},
       .run = results,
       .output = Command::Output::table}};
}

}  // namespace steward::cli
