#include "app/commission/replay.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "cli/commands/commission.hpp"
#include "cli/commands/rules.hpp"
#include "views/commission/replay.hpp"

namespace steward::cli {
namespace {

constexpr Path log{"LOG", "",
                   "The game's log: a YAML file that lists its moves; see steward-commission-log(5)"};
constexpr Number line{"--line", 1, 99'999'999, "Stop after this line of the log"};
constexpr Number round{"--round", 0, commission::rounds_in_a_game,
                       "Stop after this round. Use 0 to stop after the set-up"};
constexpr Flag brief{"--brief", "Show only the cards on the table, without listing the moves"};

constexpr Numbers resistances{"RESISTANCE", "", commission::largest_value,
                              "The Resistance of each World card left. Use 0 for an Activity"};
constexpr Number faith{"--faith", 0, 999, "The team's total Faith, including bonuses"};
constexpr Number modifier{"--modifier", -99, 99,
                          "A number to add to the total Resistance, such as -2. Default: 0"};
constexpr Text by{"--by", "PLAYER", "With --log, the player who makes the Outreach"};
constexpr Texts team{"--member", "NAME",
                     "With --log, a member of the Outreach team. The members' Faith is added up for you"};

app::ReplayedCommission replayed(Call& call, const std::string& path) {
  call.at_most_one_of({line, round});
  return {path,
          call.catalogs(),
          {event_in_force(call, events::EventGame::commission).rules, call.rules()},
          {call.get(line), call.get(round)}};
}

Exit replay(Call& call) {
  using Detail = views::CommissionReplay::Detail;
  const app::ReplayedCommission game = replayed(call, *call.get(log));
  return call.answer(views::CommissionReplay{game.log, game.replay, commission_face_down(call),
                                             call.has(brief) ? Detail::table : Detail::moves});
}

std::vector<analysis::WorldCard> typed_world(const Call& call) {
  const std::vector<int> typed = call.get(resistances);
  if (typed.empty()) throw call.usage_error("give the Resistance of each World card left, or --log");
  return mapped(typed, [](int resistance) { return analysis::WorldCard{resistance}; });
}

Exit odds(Call& call) {
  call.at_most_one_of({faith, team});
  call.at_most_one_of({resistances, commission_log});
  if (!call.has(faith) && !call.has(team)) throw call.usage_error("--faith is missing");
  const int added = call.get(modifier).value_or(0);
  if (const auto path = call.get(commission_log)) {
    return call.answer(
        app::outreach_odds(replayed(call, *path), {call.get(by), call.get(team), call.get(faith), added}));
  }
  for (const Parameter& option : std::vector<Parameter>{line, round, by, team}) {
    if (call.has(option)) throw call.usage_error(std::string(option.name) + " needs --log");
  }
  const analysis::OutreachQuestion question{*call.get(faith), added, typed_world(call)};
  return call.answer(views::CommissionOdds{question, analysis::outreach_odds(question)});
}

}  // namespace

Commands commission_replay_commands() {
  return {{.name = "commission odds",
           .summary = "Work out the exact chance that an Outreach succeeds, when revealing 1 to 5 cards",
           .optional = {resistances, faith, modifier, commission_log, line, round, by, team},
           .examples = {"steward commission odds --faith 8 0 0 1 2 2 3 3 4 5",
                        "steward commission odds --faith 8 --log tournaments/commission/won-alone.yaml "
                        "--round 2 --catalog sample"},
           .run = odds,
           .uses = uses::event | uses::cards | uses::commission_rules,
           .output = Command::Output::table},
          {.name = "commission replay",
           .summary = "Check a written game move by move, and show the cards on the table at any point",
           .required = {log},
           .optional = {line, round, brief, commission_reveal},
           .examples = {"steward commission replay tournaments/commission/won-alone.yaml --catalog sample"},
           .run = replay,
           .uses = uses::event | uses::cards | uses::commission_rules}};
}

}  // namespace steward::cli
