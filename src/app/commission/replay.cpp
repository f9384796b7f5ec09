#include "app/commission/replay.hpp"

#include <fmt/format.h>

#include "base/prose.hpp"
#include "rules/commission/fingerprint.hpp"
#include "rules/commission/result.hpp"
#include "rules/core/seating.hpp"

namespace steward::app {
namespace {

using namespace commission;

tournament::LoggedGame logged(const Setup& setup, std::optional<Seed> seed,
                              const std::vector<std::string>& cards, const events::TableResult& result) {
  tournament::LoggedGame game{player_names(setup.players), result};
  game.deal = {
      .seed = seed,
      .fingerprint = seed ? fingerprint(setup, *seed, cards) : "",
      .rules = fmt::format("{}={} {}={} {}={} {}={}", describe(Rule::learning_game).key, !setup.has_events(),
                           describe(Rule::mature_cards).key, setup.mature == Mature::kept,
                           describe(Rule::location_side).key, sides[setup.side()],
                           describe(Rule::max_spirit).key, setup.rules.text(Rule::max_spirit))};
  for (int seat = 0; seat < setup.size(); ++seat) {
    const Player& player = setup.players[seat];
    if (player.leader || player.location)
      game.deal.hands[seat] = {.leader = player.leader.value_or(""),
                               .location = player.location.value_or("")};
  }
  return game;
}

tournament::LoggedGame logged(const Setup& setup, const Deal& deal, const Catalog& catalog,
                              const events::TableResult& result) {
  tournament::LoggedGame game =
      logged(as_dealt(setup, deal, catalog), deal.seed, cards_of(deal, catalog), result);
  game.deal.catalog = catalog.name();
  game.deal.invented = catalog.invented();
  return game;
}

}  // namespace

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

tournament::LoggedGame reported_game(const Setup& setup, std::optional<Seed> seed,
                                     const events::TableResult& result, Catalogs& catalogs) {
  const auto cards = seed ? catalogs.cards(Game::commission) : std::nullopt;
  if (!cards) return logged(setup, seed, {}, result);
  const Catalog catalog(*cards);
  return logged(setup, deal(setup, catalog, *seed), catalog, result);
}

tournament::LoggedGame replayed_game(const ReplayedCommission& game) {
  const auto result = result_of(game.replay.referee.table());
  if (!result) {
    throw refused("unfinished-game", "the game in this log is not over",
                  suggest("commission replay", {game.log.file}) + " shows where it stops")
        .at({game.log.file});
  }
  return logged(game.log.setup, game.log.deal, game.catalog,
                {{}, result->outcome == Outcome::won, result->round, result->spirit, result->world_left});
}

}  // namespace steward::app
