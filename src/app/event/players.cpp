#include "app/event/players.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "app/event/deck_desk.hpp"
#include "base/all_or_none.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/event/roster.hpp"
#include "tournament/next_step.hpp"
#include "tournament/schedule.hpp"
#include "tournament/wording.hpp"
#include "views/event/players.hpp"
#include "views/json.hpp"

namespace steward::app {
namespace {

using namespace tournament;

std::vector<int> planned_lengths(const Event& event) {
  return mapped(event.divisions, [&](const Division& division) {
    return division.rounds.empty() ? 0 : planned_rounds(event, division.id);
  });
}

Notices seat_newcomers(Event& event, const std::vector<PlayerId>& newcomers, Arrival arrival) {
  for (const PlayerId id : newcomers) {
    const int round = event[event[id].division].rounds_paired();
    if (arrival == Arrival::from_next_round && round > 0)
      event[id].arrangements[round] = Arrangement::sits_out;
  }
  return admit(event, newcomers);
}

// A line's own division, else its heading's if that names one, else the default.
Details details_of(const formats::RosterLine& line, const Event& event, const Details& defaults) {
  Details details = line.details;
  const auto is_heading = [&](const Division& division) {
    return person_key(division.name) == person_key(line.heading);
  };
  if (!details.division && std::ranges::any_of(event.divisions, is_heading)) details.division = line.heading;
  if (!details.division) details.division = defaults.division;
  if (!details.group) details.group = defaults.group;
  return details;
}

views::Receipt enter(const Scope& scope, Catalogs& catalogs, const formats::Roster& roster,
                     const Details& defaults, const std::optional<std::string>& waiver, Arrival arrival) {
  // Files first: standard input may be slow, and the database is locked from the next step on.
  std::map<std::string, formats::TableFile> lists;
  all_or_none(roster.lines, [&](const formats::RosterLine& line) {
    if (!line.deck.empty() && !lists.contains(line.deck))
      lists[line.deck] = read_deck_file(line.deck, line.place);
  });

  Session session = Session::to_change(scope.workspace);
  Event& event = session.event();
  event.require_running();
  const std::vector<int> lengths = planned_lengths(event);
  Registrar registrar(event);
  DeckDesk desk(session, catalogs, scope.rules);
  std::vector<PlayerId> added;
  std::vector<std::string> entries;
  all_or_none(roster.lines, [&](const formats::RosterLine& line) {
    const PlayerId id = added.emplace_back(registrar.add(line.name, details_of(line, event, defaults)));
    const std::string deck =
        line.deck.empty() ? "" : fmt::format(" (deck {})", desk.hand_in(id, lists.at(line.deck), waiver));
    entries.push_back(fmt::format("#{} {}{}", number(id), event[id].name, deck));
  });

  Notices notices = seat_newcomers(event, added, arrival);
  for (const Division& division : event.divisions) {
    const int length = lengths[number(division.id) - 1];
    if (length > 0 && planned_rounds(event, division.id) != length)
      notices.push_back("The larger field needs more rounds; " + to_set_rounds(event, division.id, length) +
                        " keeps their number.");
  }
  views::Receipt receipt =
      conclude_list(session, "Added " + counted(std::ssize(added), "player"), entries, "", notices);
  receipt.diagnostics = roster.notes;
  receipt.diagnostics.add(desk.diagnostics());
  receipt.details = views::json_part({{"players", views::array_of(added, [&](PlayerId id) {
                                         return views::player_json(event, id, session.papers().decks);
                                       })}});
  return receipt;
}

std::string details_line(const Event& event, PlayerId id) {
  const Player& player = event[id];
  return fmt::format("{}{}, {}", event.has_divisions() ? event[player.division].name + ", " : "",
                     player.group.empty() ? "no group" : "group " + player.group,
                     player.fixed_table ? fmt::format("table {}", *player.fixed_table) : "no fixed table");
}

}  // namespace

views::Receipt add_players(const Scope& scope, Catalogs& catalogs, const std::vector<std::string>& names,
                           const Details& details, const DeckFile& deck, Arrival arrival) {
  formats::Roster roster;
  for (const std::string& name : names)
    roster.lines.push_back({.name = name, .details = details, .deck = deck.path.value_or("")});
  return enter(scope, catalogs, roster, {}, deck.waiver, arrival);
}

views::Receipt import_players(const Scope& scope, Catalogs& catalogs, const std::string& path,
                              const Details& defaults, const std::optional<std::string>& waiver,
                              Arrival arrival) {
  return enter(scope, catalogs, formats::read_roster(formats::read_text(path)), defaults, waiver, arrival);
}

views::Receipt replace_deck(const Scope& scope, Catalogs& catalogs, const std::string& player,
                            const DeckFile& deck) {
  const formats::TableFile list = read_deck_file({deck.path.value()});
  Session session = Session::to_change(scope.workspace);
  const PlayerId id = find_player(session.event(), player);
  const auto old = session.deck_of(id);
  DeckDesk desk(session, catalogs, scope.rules);
  const std::string label = desk.hand_in(id, list, deck.waiver);
  views::Receipt receipt =
      conclude(session,
               {fmt::format("Deck of {}: {}, {}", session.event()[id].name, list.name, label),
                old ? fmt::format("{}, {}", old->source, revival::deck_verdicts[old->verdict]) : ""},
               {});
  receipt.diagnostics = desk.diagnostics();
  return receipt;
}

views::Receipt change_player(const Scope& scope, const std::string& player, const Details& details) {
  Session session = Session::to_change(scope.workspace);
  Event& event = session.event();
  const PlayerId id = find_player(event, player);
  const std::string was = details_line(event, id);
  const DivisionId division = event[id].division;
  change_details(event, id, details);

  Notices notices;
  if (event[id].division != division && event[id].active) notices = admit(event, {id});
  if (event[event[id].division].plan.format != event[division].plan.format && session.deck_of(id)) {
    notices.emplace_back("Their deck was checked for another format; hand in a new one with " +
                         suggest("player deck", {operand_for(event, id), blank("FILE")}) + ".");
  }
  return conclude(session, {fmt::format("{}: {}", event[id].name, details_line(event, id)), was}, notices);
}

views::Receipt rename_player(const Scope& scope, const std::string& player, const std::string& name) {
  Session session = Session::to_change(scope.workspace);
  const PlayerId id = find_player(session.event(), player);
  const std::string was = session.event()[id].name;
  rename(session.event(), id, name);
  return conclude(session,
                  {fmt::format("Renamed player {} to {}", number(id), session.event()[id].name), was}, {});
}

views::Receipt drop_players(const Scope& scope, const std::vector<std::string>& players) {
  Session session = Session::to_change(scope.workspace);
  Event& event = session.event();
  const Directory directory(event, Directory::Parts::any);
  std::vector<PlayerId> dropped;
  Notices notices;
  for (const std::string& player : players)
    append(notices, drop(event, dropped.emplace_back(directory.find(player))));
  return conclude(session, {"Dropped " + names_line(event, dropped)}, notices,
                  names_line(event, dropped) + " had already left.");
}

views::Receipt reinstate_player(const Scope& scope, const std::string& player) {
  Session session = Session::to_change(scope.workspace);
  const PlayerId id = find_player(session.event(), player);
  const Notices notices = reinstate(session.event(), id);
  return conclude(session, {"Reinstated " + session.event()[id].name}, notices,
                  session.event()[id].name + " has not left.");
}

views::Receipt arrange_round(const Scope& scope, const std::string& player, std::optional<int> round,
                             std::optional<Arrangement> arrangement) {
  Session session = Session::to_change(scope.workspace);
  const PlayerId id = find_player(session.event(), player);
  const int arranged = arrange(session.event(), id, round, arrangement);
  static constexpr auto verbs = keywords<Arrangement>("sits out", "is awarded a bye in");
  return conclude(session,
                  {fmt::format("{} {} round {}", session.event()[id].name,
                               arrangement ? verbs[*arrangement] : "is paired as usual in", arranged)},
                  {});
}

}  // namespace steward::app
