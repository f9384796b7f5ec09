#include "app/commission/replay.hpp"
#include "app/event/house_rules.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "cli/commands/commission.hpp"
#include "cli/commands/event_options.hpp"
#include "cli/commands/logs.hpp"
#include "cli/commands/rules.hpp"
#include "rules/event_games.hpp"

namespace steward::cli {
namespace {

constexpr Flag won{"--won", "Record a win: the World Deck was emptied, and every church survived"};
constexpr Flag lost{"--lost", "Record a loss: the rounds ran out, or a church had no Spirit left"};
constexpr Number round{"--round", 1, commission::rounds_in_a_game, "The round in which the game ended"};
constexpr Number spirit{"--spirit", 0, events::most_spirit, "The total Spirit left in all the churches"};
constexpr Number world_left{"--world-left", 0, events::most_spirit,
                            "The number of World cards left after a loss"};
constexpr Number table{"--table", 1, limits::players,
                       "The table's number, when several tables play the same deal. Default: the table at "
                       "which these players have already played this deal, otherwise the next free one"};
constexpr Flag correct{correct_game.name,
                       "Replace this table's result for this deal, or the game chosen with --game"};

// Returns the options that describe a game by hand. A log holds the same facts, so --log excludes them.
std::vector<Parameter> typed_options() {
  return joined({table_players, won, lost, round, spirit, world_left}, commission_deal_options());
}

tournament::LoggedGame game_of(Call& call) {
  const HouseRules of_event = rules_to_record_under(call, events::EventGame::commission);
  if (const auto path = call.get(commission_log)) {
    for (const Parameter& option : typed_options()) call.at_most_one_of({commission_log, option});
    call.at_most_one_of({commission_log, global::seed});
    return app::replayed_game({*path, call.catalogs(), {of_event, call.rules()}});
  }
  call.at_most_one_of({won, lost});
  if (!call.has_any({won, lost})) throw call.usage_error("say --won or --lost, or give --log");
  // A bare win or loss can be recorded alone. A deal or a figure such as --spirit means nothing without the
  // number of players.
  if (!call.has(table_players) &&
      call.has_any(joined({global::seed, round, spirit, world_left}, commission_deal_options())))
    throw call.usage_error("--players is missing");
  return app::reported_game(commission_choices(call, of_event), call.given_seed(),
                            {{}, call.has(won), call.get(round), call.get(spirit), call.get(world_left)},
                            call.catalogs());
}

Exit record(Call& call) {
  tournament::LoggedGame game = game_of(call);
  game.table = call.get(table);
  return call.answer(record_in_log(call, events::EventGame::commission, std::move(game)));
}

}  // namespace

Commands commission_record_commands() {
  return joined<Command>(
      {
          {.name = "commission record",
           .writes = true,
           .summary = "Record a game's set-up and result. To compare tables that played the same deal, give "
                      "--seed the number shown with that deal",
           .optional = joined(typed_options(), {commission_log, table, played_on, correct, game_option,
                                                same_option, different_option}),
           .examples =
               {"steward commission record --players Ann,Ben --won",
                "steward commission record --players Ann,Ben --won --round 6 --spirit 9",
                "steward commission record --players 2 --seed 7 --table 3 --lost --round 7 --spirit 4 "
                "--world-left 5",
                "steward commission record --log tournaments/commission/won-alone.yaml --catalog sample"},
           .run = record,
           .uses = uses::event | uses::cards | uses::seed | uses::commission_setups},
      },
      log_commands(events::EventGame::commission));
}

}  // namespace steward::cli
