#include "app/event/rounds.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/event_options.hpp"
#include "cli/console.hpp"

namespace steward::cli {
namespace {

constexpr Flag redo{"--redo", "Pair the latest round again"};
constexpr Number from_round{round_option.name, 1, limits::rounds,
                            "With --redo, go back and pair this round again, removing the rounds after it"};
constexpr Number minutes{"MINUTES", 0, 24 * 60,
                         "The minutes left in the round, counted from now. Use 0 to stop the clock"};
constexpr Flag swap{"--swap",
                    "Swap the seats of two players in the latest round. One of them may be a player with no "
                    "seat, such as a substitute or the winner of a play-off for a place in the cut"};
constexpr Texts swapped{"PLAYER", "", "With --swap, the two players to swap"};
constexpr Path file{
    "--file", "FILE",
    "Use your own pairings, from a spreadsheet with the columns player1, player2 and, optionally, table"};
constexpr Number joined_table{"TABLE", 1, tournament::most_tables, "The number of a table with a free seat"};
constexpr Flag explain{"--explain",
                       "Explain why a player got an opponent with fewer points, a rematch or a bye (a round "
                       "with no opponent), and show the --seed number behind the event's random draws"};

constexpr Uses to_pair = uses::event | uses::seed | uses::ranking_rules | Uses{Rule::keep_apart};

views::Pairings paired_as_asked(Call& call) {
  if (call.has(chosen_columns) && !call.has(file)) throw call.usage_error("--column goes with --file");
  call.at_most_one_of({redo, swap, file});
  call.at_most_one_of({one_division, swap, file});
  if (call.has(from_round) && !call.has(redo)) throw call.usage_error("--round goes with --redo");
  const std::vector<std::string> players = call.get(swapped);
  if (players.size() != (call.has(swap) ? 2 : 0)) {
    throw bad_input("usage",
                    call.has(swap) ? "--swap takes two players" : "players are only named with --swap",
                    "type " + suggest("pair", {blank("PLAYER"), blank("PLAYER")}).with("swap"));
  }
  const app::Scope scope = scope_of(call);
  if (call.has(swap))
    return app::swap_players(scope, players[0], players[1], results_of(call), dealer_of(call));
  if (call.has(file))
    return app::pair_from_file(scope, call.table_path(*call.get(file)), results_of(call), dealer_of(call));
  if (call.has(redo)) return app::redo_round(scope, selection_of(call), results_of(call), dealer_of(call));
  return app::pair_round(scope, call.get(one_division), dealer_of(call));
}

Exit show(Call& call, views::Pairings pairings, Uses without_deals) {
  if (pairings.event.game_traits().has_decks) call.only_uses(without_deals);
  if (call.has(explain)) pairings.detail = views::Pairings::Detail::with_reasons;
  // Standard output or the file holds only the rows, so the diagnostics and notices go to standard error.
  if (!call.has(global::json) && (call.has(global::csv) || call.output_path())) {
    call.remark(pairings.diagnostics);
    print_to_stderr(views::notices_text(pairings.notices, call.style()));
  }
  return call.answer(pairings);
}

Exit seat(Call& call) {
  return show(
      call,
      app::seat_player(scope_of(call), *call.get(player_argument), *call.get(joined_table), dealer_of(call)),
      uses::event);
}

Exit show_pairings(Call& call) {
  views::Pairings pairings = app::pairings_of(app::read_event(scope_of(call)), selection_of(call));
  dealer_of(call).deal(pairings);
  return show(call, std::move(pairings), uses::event);
}

}  // namespace

Commands round_commands() {
  return {
      {.name = "pair",
       .writes = true,
       .summary = "Decide who plays whom next, or change the latest round",
       .optional = {swapped, one_division, redo, from_round, swap, file, worksheet, chosen_columns,
                    discard_flag, explain, reveal_flag},
       .examples = {"steward pair", "steward pair --swap Ann Ben", "steward pair --file paper.csv"},
       .run = [](Call& call) { return show(call, paired_as_asked(call), to_pair); },
       .uses = to_pair | uses::deals,
       .output = Command::Output::table},
      {.name = "pairings",
       .summary = "Show who plays whom, and where",
       .optional = {round_option, one_division, explain, reveal_flag, names_option},
       .examples = {"steward pairings", "steward pairings --round 2 --explain"},
       .run = show_pairings,
       .uses = uses::event | uses::deals,
       .output = Command::Output::table},
      {.name = "seat",
       .writes = true,
       .summary = "Seat a latecomer at a table in the current round",
       .required = {player_argument, joined_table},
       .optional = {reveal_flag},
       .examples = {"steward seat Zoe 3"},
       .run = seat,
       .uses = uses::event | uses::deals},
      {.name = "clock",
       .writes = true,
       .summary = "Start the round's countdown on the projector board",
       .required = {minutes},
       .optional = {one_division},
       .examples = {"steward clock 25", "steward clock 15 --division Juniors"},
       .run =
           [](Call& call) {
             return call.answer(app::set_clock(scope_of(call), *call.get(minutes), call.get(one_division)));
           }},
  };
}

}  // namespace steward::cli
