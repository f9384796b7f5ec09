#include "app/event/results.hpp"
#include "base/prose.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/event_options.hpp"

namespace steward::cli {
namespace {

using namespace tournament;

constexpr Text table_argument{"TABLE", "", "The table's number"};
constexpr Text score_argument{"SCORE", "", "Games won by player 1, by player 2, and drawn: 2-1, 0-2, 1-1-1"};
constexpr Text winner{"--winner", "PLAYER",
                      "Name the winner instead of the table, and give the winner's games first"};
constexpr Text loser{"--loser", "PLAYER", "With --winner: refuse unless this was the opponent"};
constexpr Flag at_time{"--at-time", "Time was called before the match ended"};
constexpr Text forfeit{"--forfeit", "PLAYER", "This player loses without playing"};
constexpr Flag draw{"--draw", "The players agreed a draw"};
constexpr Flag both_absent{"--both-absent", "Neither came: a loss for each"};
constexpr Path sheet{"--sheet", "FILE", "Referee this match sheet, and keep it with the result"};
constexpr Path file{"--file", "FILE", "Many results from a spreadsheet, all or none"};
constexpr Flag auto_flag{"--auto",
                         "Simulate the open tables from the registered decks, and mark the results so"};
constexpr Choice kind{"KIND", "", penalty_kinds, "What it costs"};
constexpr Text reason{"--reason", "TEXT", "What happened; every penalty needs one"};
constexpr Flag withdraw{"--withdraw", "Take back the player's newest penalty of this kind"};

// The words on the line. With --winner, a lone word is the score.
struct Typed {
  std::optional<int> table;
  std::optional<Score> score;
};

Typed typed_in(const Call& call) {
  auto table = call.get(table_argument);
  auto score = call.get(score_argument);
  if (call.has(winner) && !score) table.swap(score);

  const bool wants_score = !call.has_any({forfeit, draw, both_absent, sheet, file, auto_flag});
  if (table && (parse_int(*table) < 1 || call.has(file))) {
    throw bad_input(
        "usage",
        in_quotes(*table) + (call.has(file) ? " does not go with --file" : " is not a table's number"),
        "report by table, " + suggest("report", {blank("TABLE"), blank("SCORE")}) + ", or by name, " +
            suggest("report", {blank("SCORE")}).with("winner", blank("PLAYER")));
  }
  if (!table && !call.has_any({winner, forfeit, file, auto_flag}))
    throw call.usage_error("the table is missing");
  if (wants_score != score.has_value())
    throw call.usage_error(wants_score ? "the score is missing" : "this kind of result takes no score");
  return {table ? parse_int(*table) : std::nullopt,
          score ? std::optional(parse_score(*score)) : std::nullopt};
}

Claim claim_of(const Call& call, const Typed& typed) {
  Claim claim = call.has(winner) ? won_by(*call.get(winner), *typed.score)
                                 : Claim{.result = {typed.score.value_or(Score{})}};
  if (call.has(forfeit)) claim = {.player = call.get(forfeit), .result = Result::forfeit_by(Side::first)};
  if (call.has(draw)) claim.result = Result::agreed_draw();
  if (call.has(both_absent)) claim.result = Result::both_absent();
  if (call.has(at_time)) claim.result.outcome = Outcome::at_time;
  claim.opponent = call.get(loser);
  claim.table = typed.table;
  claim.round = call.get(round_option);
  return claim;
}

Exit report(Call& call) {
  call.at_most_one_of({winner, forfeit, draw, both_absent, sheet, file, auto_flag});
  call.at_most_one_of({at_time, forfeit, draw, both_absent, sheet, file, auto_flag});
  call.at_most_one_of({auto_flag, round_option});
  if (call.has(loser) && !call.has(winner)) throw call.usage_error("--loser goes with --winner");
  if (!call.has(sheet))
    call.only_uses(call.has(auto_flag) ? uses::event | uses::seed | uses::match_rules : uses::event);
  const Typed typed = typed_in(call);
  const app::Scope scope = scope_of(call);
  const auto round = call.get(round_option);

  if (call.has(auto_flag))
    return call.answer(app::report_simulated(scope, typed.table, Call::progress("Playing")));
  if (call.has(file))
    return call.answer(app::report_file(scope, call.table_path(*call.get(file)), round, leave_of(call)));
  if (call.has(sheet))
    return call.answer(
        app::report_sheet(scope, call.catalogs(), *typed.table, round, *call.get(sheet), leave_of(call)));
  return call.answer(app::report_result(scope, claim_of(call, typed), leave_of(call)));
}

Exit penalty(Call& call) {
  call.at_most_one_of({reason, withdraw});
  if (call.has(withdraw))
    return call.answer(app::take_back_penalty(scope_of(call), *call.get(player_argument),
                                              call.get(round_option), *call.get(kind)));
  if (!call.has(reason)) throw call.usage_error("--reason is missing");
  return call.answer(app::give_penalty(scope_of(call), *call.get(player_argument), call.get(round_option),
                                       *call.get(kind), *call.get(reason), leave_of(call)));
}

}  // namespace

Commands report_commands() {
  return {
      {.name = "report",
       .summary = "Record the result of a match",
       .optional = {table_argument, score_argument, winner, loser, at_time, forfeit, draw, both_absent, sheet,
                    file, worksheet, auto_flag, round_option, correct_flag, discard_flag},
       .examples = {"steward report 3 2-1", "steward report --winner Ann 2-0", "steward report --forfeit Ben",
                    "steward report 3 1-2 --round 1 --correct"},
       .run = report,
       .uses = uses::event | uses::catalog | uses::seed | uses::match_rules},
      {.name = "penalty",
       .summary = "Record a note, a game loss or a match loss",
       .required = {player_argument, kind},
       .optional = {reason, withdraw, round_option, correct_flag, discard_flag},
       .examples = {"steward penalty Ben game-loss --reason \"deck of 29 cards\""},
       .run = penalty},
  };
}

}  // namespace steward::cli
