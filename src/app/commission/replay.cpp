#include "app/commission/replay.hpp"

#include <fmt/format.h>

#include "base/prose.hpp"

namespace steward::app {

using namespace commission;

ReplayedCommission::ReplayedCommission(const std::string& path, Catalogs& catalogs,
                                       const formats::OuterRules& rules, const Until& until)
    : catalog(catalogs.required_cards(Game::commission)),
      log(formats::read_commission_log(formats::read_text(path), catalog, rules)),
      replay(commission::replay(log, catalog, until)) {}

views::CommissionOdds outreach_odds(const ReplayedCommission& game, const OutreachPlan& plan) {
  const Referee& referee = game.replay.referee;
  const commission::Table& table = referee.table();
  if (table.world.empty())
    throw refused("empty-world", "the World Deck is empty", "go back with --line or --round");
  if (!plan.player && game.log.setup.size() > 1)
    throw bad_input("usage", "each church has modifiers of its own",
                    "say whose Outreach it is, with --by PLAYER");
  const Seat seat = plan.player ? game.log.setup.seat_of(*plan.player) : Seat{0};
  Picks picks;
  for (const std::string& name : plan.team) picks.push_back({game.catalog.require(name)});
  const Attempt attempt(table, game.catalog, seat, Action::outreach, referee.ready_team(seat, picks));
  if (!picks.empty()) attempt.require_team();

  views::CommissionOdds view{analysis::outreach_question_for(table, game.catalog, attempt)};
  view.question.faith = plan.faith.value_or(view.question.faith);
  view.question.modifier += plan.modifier;
  view.odds = analysis::outreach_odds(view.question);
  if (view.question.unseen > 0) {
    view.notes.push_back(fmt::format("Unseen People in the deck: {}, who may be any of {} in the catalog.",
                                     view.question.unseen, view.question.pool.size()));
  }
  if (const ActiveEffect* bar = attempt.barred_by())
    view.notes.push_back(fmt::format("At this point {} bars the Outreach.", referee.source_of(*bar)));
  return view;
}

}  // namespace steward::app
