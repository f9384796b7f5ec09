#include "app/event/dealer.hpp"

#include <fmt/format.h>

#include "app/commission/setup.hpp"
#include "base/lists.hpp"
#include "rules/saints/setup.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/stages/tables/stage.hpp"

namespace steward::app {
namespace {

using namespace tournament;
using events::EventGame;

views::SaintsSetup saints_deal(const Event& event, const Round& round, const history::Catalog& catalog,
                               Seed seed, views::FaceDown face_down) {
  using Deck = views::SaintsSetup::Deck;
  views::SaintsSetup setup{.seed = seed,
                           .deck = face_down == views::FaceDown::hidden ? Deck::hidden : Deck::revealed,
                           .shows_colours = false};
  for (const Match* match : views::in_table_order(round)) {
    setup.tables.push_back({*match->table, mapped(names_at(event, *match), [](const std::string& name) {
                              return saints::Player{name};
                            })});
    saints::deal(setup.tables.back(), catalog, seed);
  }
  return setup;
}

// Deals a round of The Great Commission. Tables of the same size get the same cards, because they are ranked
// against each other.
views::CommissionTables commission_deal(const Event& event, const Round& round,
                                        const commission::Catalog& catalog, Seed seed,
                                        views::FaceDown face_down) {
  views::CommissionTables all;
  for (const Match* match : views::in_table_order(round)) {
    const commission::Setup setup =
        commission::setup_for(commission::named_players(names_at(event, *match)), event.rules);
    all.tables.push_back({*match->table, views::deal_of(setup, 1, commission::deal(setup, catalog, seed),
                                                        catalog, face_down)});
  }
  return all;
}

}  // namespace

void Dealer::deal(views::Pairings& pairings) const {
  const Event& event = pairings.event;
  if (catalogs == nullptr || event.game_traits().has_decks) return;
  const auto cards =
      catalogs->cards(event.game() == EventGame::commission ? Game::commission : Game::church_history);
  if (!cards) return;
  for (const views::RoundId id : pairings.rounds) {
    const Round& round = views::round_at(event, id);
    const Seed seed = tables::seed_for_deals(event, id.division, round);
    views::RoundDeal& deal = pairings.deals.emplace_back(
        views::RoundDeal{views::round_title(event, id), event[id.division].name, id.number});
    if (event.game() == EventGame::saints) {
      deal.tables = saints_deal(event, round, history::Catalog(*cards), seed, face_down);
    } else if (event.game() == EventGame::commission) {
      deal.tables = commission_deal(event, round, commission::Catalog(*cards), seed, face_down);
    } else {
      deal.tables = views::TimelineDeal{
          {history::Catalog(*cards), event.rules},
          seed,
          face_down == views::FaceDown::hidden ? views::Sight::player : views::Sight::all_cards};
    }
  }
}

}  // namespace steward::app
