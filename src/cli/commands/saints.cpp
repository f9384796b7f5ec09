
#include "app/event/house_rules.hpp"
#include "app/saints/referee.hpp"
#include "app/saints/setup.hpp"
#include "base/lists.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/event_options.hpp"
#include "cli/commands/logs.hpp"
#include "cli/commands/rules.hpp"
#include "cli/commands/saints_setup.hpp"

namespace steward::cli {
namespace {

constexpr Paths hands{"CARDS", "",
                      "Each player's cards and artifacts, written as NAME=CARDS with commas between them. Or "
                      "give one score sheet file; see steward-saints(5)"};
constexpr Texts stacks{
    "--stacks", "[NAME=]STACKS",
    "A player's completed stacks, each as its letter and number of cards, as in \"B3 C2\""};
constexpr Texts role{"--role", "[NAME=]ROLE",
                     "A player's role: its name in the catalog, or its stacks and artifact, as in B,C:Quill"};
constexpr Path log{"LOG", "", "The game's log: a file that lists its turns; see steward-saints(5)"};
constexpr Texts scores{
    "RESULT", "",
    "NAME=POINTS for each player. Or give one file: a score sheet, or a log of the game's turns"};
constexpr Flag keep{"--record", "Save the set-up, so that `saints record` can add the scores later"};

Exit setup(Call& call) {
  views::SaintsSetup tables = saints_setup(call);
  if (call.has(keep))
    tables.notes.add(app::record_setups(call.workspace(), events::EventGame::saints,
                                        app::games_in(tables, call.catalogs()), call.consent()));
  return call.answer(tables);
}

Exit score(Call& call) {
  const formats::TypedHands typed{call.get(hands), call.get(stacks), call.get(role)};
  if (typed.cards.empty() && typed.stacks.empty())
    throw call.usage_error("the cards, or a score sheet, are missing");
  const bool is_file =
      typed.cards.size() == 1 && !call.has_any({stacks, role}) && formats::names_a_sheet(typed.cards.front());
  return call.answer(is_file ? app::score_saints(typed.cards.front(), call.catalogs(), call.consent())
                             : app::score_saints(typed, call.catalogs(), call.consent()));
}

Exit replay(Call& call) {
  const app::SaintsTerms terms{event_in_force(call, events::EventGame::saints).rules, call.rules(),
                               call.given_seed(), call.consent()};
  return call.answer(app::replay_saints(*call.get(log), call.catalogs(), terms));
}

Exit record(Call& call) {
  const app::SaintsTerms terms{rules_to_record_under(call, events::EventGame::saints), call.rules(),
                               call.given_seed(), call.consent()};
  Diagnostics notes;
  views::Receipt receipt = record_in_log(call, events::EventGame::saints,
                                         app::scored_game(call.get(scores), call.catalogs(), terms, notes));
  receipt.diagnostics.add(notes);
  return call.answer(receipt);
}

}  // namespace

Commands saints_commands() {
  return joined<Command>(
      {
          {.name = "saints setup",
           .writes = true,
           .summary = "Seat the players and list the set-up steps or, with a catalog, deal the cards",
           .optional = joined(saints_setup_parameters(), {keep, same_option, different_option}),
           .examples = {"steward saints setup --players 3",
                        "steward saints setup Ann Ben --colour Ben=red --catalog sample"},
           .run = setup,
           .uses = uses::event | uses::cards | uses::seed},
          {.name = "saints score",
           .summary = "Add up the scores of a game, and show how they are worked out",
           .optional = {hands, stacks, role},
           .examples = {"steward saints score --stacks \"B3 C2\" Quill --role B,C:Quill",
                        "steward saints score \"Ann=B1/2 B2/2, Quill\" \"Ben=C1/3\"",
                        "steward saints score tournaments/saints/score.yaml"},
           .run = score,
           .uses = uses::cards,
           .output = Command::Output::table},
          {.name = "saints replay",
           .summary = "Check a written game against the rules, turn by turn",
           .required = {log},
           .examples = {"steward saints replay tournaments/saints/game.yaml"},
           .run = replay,
           .uses = uses::event | uses::cards | uses::seed | uses::saints_rules},
          {.name = "saints record",
           .writes = true,
           .summary = "Record the scores of a game",
           .required = {scores},
           .optional = {played_on, correct_game, game_option, same_option, different_option},
           .examples = {"steward saints record Ann=12 Ben=9",
                        "steward saints record Ann=12 Ben=8 --correct --game 3",
                        "steward saints record tournaments/saints/score.yaml"},
           .run = record,
           .uses = uses::event | uses::cards | uses::seed | uses::saints_rules},
      },
      log_commands(events::EventGame::saints));
}

}  // namespace steward::cli
