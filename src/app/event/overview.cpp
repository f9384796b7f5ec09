#include "app/event/overview.hpp"

#include <algorithm>
#include <map>

#include "app/event/deck_lists.hpp"
#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "store/event_list.hpp"
#include "store/events.hpp"
#include "tournament/event/lookup.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/schedule/find_match.hpp"

namespace steward::app {

using namespace tournament;

views::Pairings pairings_of(Event event, const Selection& selection) {
  require_tournament(event);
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
  if (!event[id].has_come())
    throw refused("not-checked-in", event[id].name + " has not checked in, and so is in no standings",
                  "if they have come, run " + to_check_in(event, id));
  if (event[event[id].division].plan.has_teams())
    throw refused("not-ranked", "a team event does not rank its players",
                  "see the teams with " + suggest("standings"));
  const int last = round.value_or(every_round);
  const std::vector<Standing> table = standings(event, event[id].division, last);
  const auto row = std::ranges::find(table, id, &Standing::player);
  if (row == table.end())
    throw refused("not-ranked", event[id].name + " left before being paired, and so is in no standings",
                  "if they are back, run " + suggest("player reinstate", {operand_for(event, id)}));
  Working arithmetic = working(event, id, last);
  return {std::move(event), *row, std::move(arithmetic)};
}

views::Status status_of(const Scope& scope) {
  Session session = Session::to_read(scope.workspace);
  views::Status status{read_event(session, scope), now()};
  status.wanted_lists = wanted_lists(session, status.event);
  return status;
}

views::PlayerList list_players(const Scope& scope, const std::optional<std::string>& division) {
  Session session = Session::to_read(scope.workspace);
  Event event = read_event(session, scope);
  const auto only = division_if_named(event, division);
  std::vector<PlayerId> players = event.entered();
  std::erase_if(players, [&](PlayerId player) { return only && event[player].division != only; });
  return {std::move(event), std::move(players), store::load_deck_labels(session.database(), session.id())};
}

views::PlayerCard show_player(const Scope& scope, const std::string& player) {
  Session session = Session::to_read(scope.workspace);
  const PlayerId id = find_player(session.event(), player);
  views::Decks decks;
  if (auto deck = session.deck_of(id)) decks[id] = std::move(*deck);
  return {std::move(session.event()), id, std::move(decks)};
}

EventEntries event_entries(const Workspace& workspace) {
  if (!store::Database::exists(workspace.database)) return {};
  store::Database database = open_database(workspace, store::Access::read);
  return store::list_events(database);
}

views::EventList list_events(const Workspace& workspace) {
  store::Database database = open_database(workspace, store::Access::read);
  views::EventList list;
  for (const store::EventEntry& entry : store::list_events(database)) {
    const Event event = store::load_event(database, entry.id);
    list.events.push_back(
        {event.name, event.finished, static_cast<int>(event.entered().size()),
         event.is_log() ? static_cast<int>(all_matches(event).size()) : event.rounds_paired(), event.game(),
         event.date, entry.is_log});
  }
  return list;
}

}  // namespace steward::app
