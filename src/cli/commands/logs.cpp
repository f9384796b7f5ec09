#include "cli/commands/logs.hpp"

#include <algorithm>

#include "cli/commands/event_options.hpp"

namespace steward::cli {
namespace {

using events::EventGame;

constexpr Flag each_game{"--games", "List each game played instead of the ranking"};
constexpr Number game_argument{"GAME", 1, game_option.most,
                               "The number of the game, as shown by `results --games`"};

EventGame game_of(const Call& call) {
  constexpr auto games = events::event_games.values();
  return *std::ranges::find(games, call.command().first_word(),
                            [](EventGame game) { return events::traits_of(game).command; });
}

Exit results(Call& call) {
  views::GameResults view = app::game_results(scope_of(call), game_of(call));
  if (call.has(each_game)) view.shows = views::GameResults::Shows::games;
  return call.answer(view);
}

}  // namespace

views::Receipt record_in_log(const Call& call, EventGame game, tournament::LoggedGame played) {
  if (call.has(game_option) && !call.has(correct_game)) throw call.usage_error("--game goes with --correct");
  return app::record_game(
      call.workspace(), game, std::move(played),
      {call.get(played_on), call.has(correct_game), call.get(game_option), call.consent()});
}

Commands log_commands(EventGame game) {
  const std::string group(events::traits_of(game).command);
  return {
      {.name = group + " remove",
       .writes = true,
       .summary = "Remove a recorded game",
       .required = {game_argument},
       .examples = {"steward " + group + " remove 3"},
       .run =
           [](Call& call) {
             return call.answer(app::remove_game(call.workspace(), game_of(call), *call.get(game_argument)));
           }},
      {.name = group + " results",
       .summary = "Show the ranking and the games played, from your recorded games or from an event",
       .optional = {each_game, since, until, names_option},
       .examples = {"steward " + group + " results",
                    "steward " + group + " results --games --since 2027-01-01"},
       .run = results,
       .output = Command::Output::table}};
}

}  // namespace steward::cli
