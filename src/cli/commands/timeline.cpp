
#include "app/timeline/sitting.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/event_options.hpp"
#include "cli/commands/logs.hpp"
#include "cli/commands/rules.hpp"
#include "cli/commands/timeline_deal.hpp"
#include "cli/commands/workers.hpp"
#include "cli/console.hpp"
#include "host/system.hpp"
#include "rules/event_games.hpp"
#include "views/timeline/solving.hpp"

namespace steward::cli {
namespace {

constexpr int usual_deals = 1000;
constexpr Number nodes{"--nodes", 1, 2'000'000'000,
                       "Give up on a deal after trying this many positions. Default: 5000000 for `timeline "
                       "solve`, and 500000 for `timeline odds`"};
constexpr Number memory{"--memory", 1, 1'000'000,
                        "The most memory to use in solving one deal, in megabytes (MiB). Default: 256"};
constexpr Number deals{"--deals", 1, 10'000'000, "How many deals to try to solve. Default: 1000"};
constexpr Text player{"NAME", "", "The player's name"};
constexpr Flag won{"--won", "Record a win: the whole Timeline was completed"};
constexpr Number placed{"--placed", 0, events::most_game_points,
                        "How many cards were placed in the Timeline"};
constexpr Number cards{"--cards", 1, events::most_game_points, "How many cards were in play"};

analysis::SearchBudget budget_of(const Call& call, analysis::SearchBudget budget) {
  if (const auto most = call.get(nodes)) budget.nodes = *most;
  budget.mebibytes = call.get(memory).value_or(budget.mebibytes);
  return budget;
}

void play_at_prompt(app::Sitting& sitting, void (*say)(std::string_view)) {
  const views::TimelineSitting& state = sitting.state();
  say(views::heading_text(state.deal) + '\n' + views::timeline_help() +
      views::table_text(state.game, state.deal.sight) + views::notice_text(state.game));
  while (!sitting.has_quit() && !state.game.is_won()) {
    say("> ");
    const auto line = read_line();
    if (!line) return say("\n");
    say(sitting.run_line(*line));
  }
}

Exit set_up(Call& call) {
  return call.answer(timeline_setup(call));
}

Exit deal(Call& call) {
  return call.answer(timeline_deal(call));
}

Exit play(Call& call) {
  call.require_own_input();
  const auto typed_name = call.get(timeline_player);
  const std::string name = typed_name ? checked_name(*typed_name, "a player's name") : "";
  app::Sitting sitting(timeline_deal(call));
  const bool at_terminal = host::is_terminal(host::Stream::input);
  if (at_terminal) {
    play_at_prompt(sitting, call.has(global::json) ? print_to_stderr : print);
  } else {
    sitting.run_file("-");
  }
  // A person at a terminal sees a refused move and carries on. In a piped list of moves, those after a
  // refused one cannot be trusted.
  const bool sound = at_terminal || sitting.state().refusals.empty();
  if (typed_name && sound) sitting.record(call.workspace(), name, call.catalogs().used_invented());
  if (typed_name && !sound) print_to_stderr("Nothing was recorded, because a move was refused.\n");

  views::TimelineSitting end = sitting.state();
  if (at_terminal) end.shown = views::TimelineSitting::Shown::everything;
  call.show(end);
  return sound ? Exit::done : Exit::no;
}

Exit solve(Call& call) {
  views::TimelineVerdict verdict{timeline_deal(call), budget_of(call, {})};
  verdict.deal.sight = views::Sight::all_cards;
  verdict.solution = analysis::solve(verdict.deal.game(), verdict.budget);
  return call.answer(verdict);
}

Exit odds(Call& call) {
  views::TimelineSurvey survey{timeline_deck(call), call.seed(), budget_of(call, analysis::survey_budget)};
  survey.odds =
      analysis::timeline_odds(survey.deck.variant, survey.seed, call.get(deals).value_or(usual_deals),
                              survey.budget, workers_of(call, "Solving"));
  return call.answer(survey);
}

Exit record(Call& call) {
  if (!call.has_any({won, placed})) throw call.usage_error("say --won, or give --placed");
  events::TableResult result;
  if (call.has(placed)) result.points.push_back(*call.get(placed));
  if (call.has(won)) result.won = true;
  return call.answer(record_in_log(call, events::EventGame::timeline,
                                   {.names = {checked_name(*call.get(player), "a player's name")},
                                    .result = std::move(result),
                                    .cards = call.get(cards)}));
}

}  // namespace

Commands timeline_commands() {
  return joined<Command>(
      {
          {.name = "timeline setup",
           .summary = "List the steps for laying out real cards",
           .optional = timeline_setup_parameters(),
           .examples = {"steward timeline setup", "steward timeline setup --columns 5 --open-tableau"},
           .run = set_up,
           .uses = uses::event | uses::timeline_setups},
          {.name = "timeline deal",
           .summary = "Deal a game, or find one that can be won",
           .optional = timeline_deal_parameters({}),
           .examples = {"steward timeline deal B3 C2 D3 E5",
                        "steward timeline deal --catalog sample --winnable --reveal"},
           .run = deal,
           .uses = uses::event | uses::cards | uses::seed | uses::timeline_rules},
          {.name = "timeline play",
           .writes = true,
           .summary = "Play a game by typing your moves, or by piping in a list of them",
           .optional = timeline_deal_parameters({timeline_player}),
           .examples = {"steward timeline play --catalog sample --winnable --record Ann"},
           .run = play,
           .uses = uses::event | uses::cards | uses::seed | uses::timeline_rules},
          {.name = "timeline solve",
           .summary = "Find the moves that win a deal, or prove that it cannot be won. To choose the deal, "
                      "give --seed the number shown with it",
           .optional = timeline_deal_parameters({nodes, memory}),
           .examples = {"steward timeline solve B3 C2 D3 E5 --seed 7"},
           .run = solve,
           .uses = uses::event | uses::cards | uses::seed | uses::timeline_rules},
          {.name = "timeline odds",
           .summary = "Estimate what percentage of deals can be won",
           .optional = timeline_deck_parameters({deals, nodes, memory, threads}),
           .examples = {"steward timeline odds --catalog sample --deals 100 --waste-piles 2"},
           .run = odds,
           .uses = uses::event | uses::cards | uses::seed | uses::timeline_rules,
           .output = Command::Output::table},
          {.name = "timeline record",
           .writes = true,
           .summary = "Record a game that was played with real cards",
           .required = {player},
           .optional = {won, placed, cards, played_on, correct_game, game_option, same_option,
                        different_option},
           .examples = {"steward timeline record Ann --won", "steward timeline record Ben --placed 31"},
           .run = record},
      },
      log_commands(events::EventGame::timeline));
}

}  // namespace steward::cli
