#include "app/event/overview.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "store/event_list.hpp"
#include "store/events.hpp"
#include "tournament/event/lookup.hpp"
#include "tournament/event/wording.hpp"

namespace steward::app {

using namespace tournament;

views::Pairings pairings_of(Event event, const Selection& selection) {
  require_paired(event, selection.round.value_or(1));
  const auto only = division_if_named(event, selection.division);
  std::vector<views::RoundId> rounds;
  for (const Division& division : event.divisions) {
    const int round = selection.round.value_or(std::max(1, division.rounds_paired()));
    if (round <= division.rounds_paired() && (!only || division.id == only))
      rounds.push_back({division.id, round});
  }
  if (rounds.empty()) {
    throw refused("not-paired", round_name(event, *only, selection.round.value_or(1)) + " is not paired yet",
                  suggest("status") + " shows where it stands");
  }
  return {.event = std::move(event), .rounds = std::move(rounds)};
}

views::Standings standings_of(Event event, const Selection& selection) {
  if (selection.round) require_paired(event, *selection.round);
  const auto only = division_if_named(event, selection.division);
  return views::standings_of(std::move(event), only, selection.round);
}

views::TieBreaks tie_breaks_of(Event event, const std::string& player, std::optional<int> round) {
  if (round) require_paired(event, *round);
  const PlayerId id = find_player(event, player);
  const int last = round.value_or(limits::rounds);
  const std::vector<Standing> table = standings(event, event[id].division, last);
  Working arithmetic = working(event, id, last);
  return {std::move(event), *std::ranges::find(table, id, &Standing::player), std::move(arithmetic)};
}

views::Status status_of(const Scope& scope) {
  Session session = Session::to_read(scope.workspace);
  session.event().rules = session.event().rules.with(scope.rules);
  return {std::move(session.event()), session.is_log()};
}

views::PlayerList list_players(const Scope& scope, const std::optional<std::string>& division) {
  Session session = Session::to_read(scope.workspace);
  session.event().rules = session.event().rules.with(scope.rules);
  const auto only = division_if_named(session.event(), division);
  std::vector<PlayerId> players;
  for (const Player& player : session.event().players) {
    if (!only || player.division == only) players.push_back(player.id);
  }
  return {std::move(session.event()), std::move(players),
          store::load_deck_labels(session.database(), session.id())};
}

views::PlayerCard show_player(const Scope& scope, const std::string& player) {
  Session session = Session::to_read(scope.workspace);
  const PlayerId id = find_player(session.event(), player);
  views::Decks decks;
  if (auto deck = session.deck_of(id)) decks[id] = std::move(*deck);
  return {std::move(session.event()), id, std::move(decks)};
}

views::EventList list_events(const Workspace& workspace) {
  store::Database database(workspace.database, store::Access::read);
  views::EventList list;
  for (const store::EventEntry& entry : store::list_events(database)) {
    const Event event = store::load_event(database, entry.id);
    list.events.push_back(
        {event.name, event.finished, static_cast<int>(event.players.size()), event.rounds_paired()});
  }
  return list;
}

Season season_of(const Workspace& workspace) {
  store::Database database(workspace.database, store::Access::read);
  Season season;
  for (const store::EventEntry& entry : store::list_events(database))
    season.add(store::load_event(database, entry.id));
  return season;
}

}  // namespace steward::app
