#include "views/results/game_list.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "base/ranks.hpp"
#include "tournament/event/wording.hpp"
#include "views/commission/setup.hpp"

namespace steward::views {
namespace {

using namespace tournament;

// Brings the tables that shared a deal together, best first, in the order of each deal's first game.
std::vector<ListedGame> ranked_by_deal(const std::vector<ListedGame>& games) {
  std::vector<std::vector<ListedGame>> deals;
  std::map<std::string, std::size_t> positions;
  for (const ListedGame& game : games) {
    const std::size_t position = game.deal.fingerprint.empty()
                                     ? deals.size()
                                     : positions.emplace(game.deal.fingerprint, deals.size()).first->second;
    if (position == deals.size()) deals.emplace_back();
    deals[position].push_back(game);
  }
  const auto order = [](const ListedGame& game) {
    return order_in_deal(game.result(), game.match->seats.size());
  };
  std::vector<ListedGame> ranked;
  for (std::vector<ListedGame>& tables : deals) {
    std::ranges::stable_sort(
        tables, {}, [&](const ListedGame& game) { return std::pair(order(game), game.match->table); });
    if (tables.size() > 1) assign_ranks(tables, order);
    append(ranked, tables);
  }
  return ranked;
}

Json seats_json(const ListedGame& game,
                Json (*of_seat)(const std::string&, const DealtHand&, std::optional<int>)) {
  Json seats = Json::array();
  for (const std::string& name : game.names()) {
    const auto seat = static_cast<int>(seats.size());
    seats.push_back(of_seat(name, game.deal.hand_at(seat), game.result().points_at(seat)));
  }
  return seats;
}

template <class Cell>
auto of_setup(Cell cell) {
  return [cell](const ListedGame& game) {
    const auto setup = game.setup();
    return setup ? Table::Cell(cell(*setup)) : Table::Cell(std::nullopt);
  };
}

}  // namespace

std::vector<std::string> ListedGame::names() const {
  return names_at(*event, *match);
}

// A logged game that the first release stored may have no date.
std::optional<std::string> ListedGame::date() const {
  return round->date || !event->is_log() ? std::optional(to_string(event->date_of(*round))) : std::nullopt;
}

std::optional<commission::Setup> ListedGame::setup() const {
  if (event->is_log() && deal.rules.empty()) return std::nullopt;
  HouseRules rules = event->rules;
  for (const std::string_view rule : split(deal.rules, ' ')) {
    if (!rule.empty()) rules.set(rule);
  }
  return commission::setup_for(commission::numbered_players(match->seats.size()), rules);
}

ListedGame listed_game(const Event& event, const Deals& deals, MatchId id) {
  return {&event, &event[id.division].rounds[id.round - 1], &event[id],
          deals.contains(id) ? deals.at(id) : RecordedDeal()};
}

std::vector<ListedGame> games_in(const Event& event, const Deals& deals) {
  std::vector<ListedGame> games;
  for (const MatchId id : all_matches(event)) {
    if (event[id].is_reported() || (event.is_log() && event.game() == events::EventGame::saints))
      games.push_back(listed_game(event, deals, id));
  }
  return event.game() == events::EventGame::commission ? ranked_by_deal(games) : games;
}

GameLayout layout_of(events::EventGame which) {
  using Game = const ListedGame&;
  using One = Column<ListedGame>;
  const One number{"game", [](Game game) { return game.round->number; }};
  const One seed{"seed", [](Game game) { return game.deal.seed; }};
  const One table{"table", [](Game game) { return game.match->table; }};
  const One date{"date", &ListedGame::date};
  const One summary{"players", [](Game game) { return match_line(*game.event, *game.match); }};
  switch (which) {
    case events::EventGame::revival: break;
    case events::EventGame::saints:
      return {{number,
               seed,
               summary,
               {"winners",
                [](Game game) {
                  return game.match->result ? and_list(winners_at(*game.event, *game.match))
                                            : "not scored yet";
                }},
               date,
               table},
              {"game", "seed", "players", "winners", "date"},
              [](Json& object, Game game) {
                object["winners"] = winners_at(*game.event, *game.match);
                object["players"] = seats_json(
                    game, [](const std::string& name, const DealtHand& hand, std::optional<int> points) {
                      return Json{{"name", name},
                                  {"role", or_null(hand.role)},
                                  {"colour", or_null(hand.colour)},
                                  {"dealt", or_null(hand.cards)},
                                  {"points", points}};
                    });
              }};
    case events::EventGame::commission:
      return {
          {{"deal", [](Game game) { return unless_empty(game.deal.fingerprint); }},
           seed,
           {"rank", &ListedGame::rank},
           table,
           number,
           {"players", [](Game game) { return join(game.names(), ", "); }},
           {"outcome", [](Game game) { return *game.result().won ? "won" : "lost"; }},
           {"round", [](Game game) { return game.result().ended; }},
           {"spirit", [](Game game) { return game.result().spirit; }},
           {"world_left", [](Game game) { return game.result().world_left; }},
           {"invented_cards", [](Game game) { return game.deal.invented; }},
           date,
           {"catalog", [](Game game) { return unless_empty(game.deal.catalog); }},
           {"side", of_setup([](const commission::Setup& setup) { return commission::sides[setup.side()]; })},
           {"learning", of_setup([](const commission::Setup& setup) { return !setup.has_events(); })},
           {"mature", of_setup([](const commission::Setup& setup) {
              return setup.mature == commission::Mature::kept;
            })}},
          {"rank", "table", "game", "date", "players", "outcome", "round", "spirit", "world_left"},
          [](Json& object, Game game) {
            object["players"] = game.names();
            object["churches"] = seats_json(game, [](const std::string& name, const DealtHand& hand,
                                                     std::optional<int>) {
              return Json{
                  {"player", name}, {"leader", or_null(hand.leader)}, {"location", or_null(hand.location)}};
            });
          }};
    case events::EventGame::timeline:
      return {{number,
               {"player", [](Game game) { return game.names().front(); }},
               seed,
               {"placed",
                [](Game game) {
                  return game.result().points.empty() ? "all" : Table::Cell(game.result().points_at(0));
                }},
               {"cards", [](Game game) { return game.round->cards; }},
               {"hints", [](Game game) { return game.deal.hints; }},
               {"undos", [](Game game) { return game.deal.undos; }},
               {"rules", [](Game game) { return game.deal.rules; }},
               date,
               {"stacks", [](Game game) { return game.deal.stacks; }},
               {"won", [](Game game) { return game.result().won; }},
               {"moves", [](Game game) { return game.deal.moves; }}},
              {"game", "player", "seed", "placed", "cards", "hints", "undos", "rules", "date"},
              [](Json& object, Game game) { object["placed"] = game.result().points_at(0); }};
  }
  return {{number,
           summary,
           {"winner", [](Game game) { return unless_empty(and_list(winners_at(*game.event, *game.match))); }},
           {"score", [](Game game) { return to_string(game.match->result->as_match().score); }},
           date},
          {"game", "players", "winner", "date"},
          [](Json& object, Game game) {
            const Score score = game.match->result->as_match().score;
            object["players"] = game.names();
            object["score"] = Json::array({score.wins1, score.wins2, score.draws});
          }};
}

std::string deal_title(const ListedGame& game) {
  const RecordedDeal& deal = game.deal;
  if (!game.setup()) return "The set-up is not known";
  const commission::Setup setup = *game.setup();
  std::string title = (deal.seed ? fmt::format("Seed {}", number(*deal.seed)) : "Shuffled by hand") + ": " +
                      options_of(setup);
  if (!setup.rules.is_default(Rule::max_spirit))
    title += fmt::format(", at most {} Spirit", setup.rules.text(Rule::max_spirit));
  for (const auto& [seat, hand] : deal.hands)
    title += fmt::format("; {}{}", hand.leader.empty() ? "a church" : hand.leader,
                         hand.location.empty() ? "" : " at " + hand.location);
  if (!deal.catalog.empty()) return title + "; catalog " + deal.catalog;
  return deal.seed ? title + "; no catalog" : title;
}

}  // namespace steward::views
