#include "app/event/names.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/lookalikes.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "store/events.hpp"
#include "store/names.hpp"
#include "tournament/operations/roster.hpp"
#include "tournament/ranking/season.hpp"
#include "views/json.hpp"

namespace steward::app {
namespace {

using namespace tournament;

bool holds(const std::vector<std::string>& names, const std::string& name) {
  return std::ranges::count(names, person_key(name), person_key) > 0;
}

Error two_people(const std::string& where, const std::string& from, const std::string& to) {
  return refused("duplicate-player",
                 fmt::format("{} has both {} and {}, so they are two people", where, from, to),
                 "choose another name");
}

// Refuses if one game has both names.
void rename_in_games(store::Database& database, store::Change& change, store::EventId id, const Event& event,
                     const std::string& from, const std::string& to) {
  bool found = false;
  for (const std::vector<std::string>& game : store::names_by_game(database, id)) {
    if (!holds(game, from)) continue;
    if (person_key(from) != person_key(to) && holds(game, to))
      throw two_people("a game in " + event.name, from, to);
    found = true;
  }
  if (found) store::rename_in_records(database, change, id, from, to);
}

Error nobody_called(const std::string& typed, const std::string& where,
                    const std::vector<std::string>& names) {
  NearestName nearest(typed);
  for (const std::string& name : names) nearest.consider(name);
  return bad_input("unknown-player", fmt::format("{} has no player {}", where, in_quotes(typed)),
                   nearest.best() ? fmt::format("did you mean {}?", *nearest.best()) : "give the whole name");
}

store::Description renaming(std::optional<PlayerId> player, const std::string& from, const std::string& to) {
  return {player ? fmt::format("Renamed player {} to {}", number(*player), to)
                 : fmt::format("Renamed {} to {} in the recorded games", from, to),
          from, store::ChangeKind::rename};
}

}  // namespace

Diagnostics names_like_others(const std::vector<std::string>& known_names,
                              const std::vector<std::string>& names,
                              const std::vector<std::string>& company) {
  constexpr int most_warnings = 30;
  Diagnostics warnings;

  const auto company_keys = mapped(company, person_key);
  std::set<std::string> seen(company_keys.begin(), company_keys.end());
  std::set<std::string> known;
  std::vector<std::string> others;
  for (const std::string& name : known_names) {
    const std::string key = person_key(name);
    known.insert(key);
    if (seen.insert(key).second) others.push_back(name);
  }
  if (others.empty()) return warnings;
  Lookalikes fresh;
  for (const std::string& name : names) {
    if (!known.contains(person_key(name))) fresh.add(name);
  }
  for (const std::string& other : others) {
    for (const std::string& name : fresh.of(other)) {
      if (warnings.count(Severity::warning) < most_warnings) warnings.add(lookalike_warning(name, other));
    }
  }
  return warnings;
}

Diagnostics newcomers_like_others(Session& session, const std::vector<PlayerId>& newcomers) {
  const Event& event = session.event();
  if (newcomers.empty()) return {};
  return names_like_others(store::all_names(session.database()),
                           mapped(newcomers, [&](PlayerId player) { return event[player].name; }),
                           mapped(event.players, &Player::name));
}

Diagnostics players_like_others(Session& session) {
  const std::vector<std::string> names = store::names_in(session.database(), session.id());
  return names_like_others(store::all_names(session.database(), session.id()), names, names);
}

views::Receipt rename_player(const Scope& scope, const std::string& player, const std::string& name) {
  Session session = Session::to_change(scope.workspace);
  Event& event = session.event();
  std::vector<std::string> recorded;
  for (const std::vector<std::string>& game : store::names_by_game(session.database(), session.id()))
    append(recorded, game);
  if (session.is_log() && !holds(recorded, player)) throw nobody_called(player, event.name, recorded);
  const auto id = holds(recorded, player) ? Directory(event).named(player) : find_player(event, player);
  const std::string from = id ? event[*id].name : tidy(player);
  const std::string to = checked_name(name, "a player's name");
  if (id) Registrar(event).rename(*id, to);
  rename_in_games(session.database(), session.change(), session.id(), event, from, to);
  views::Receipt receipt = conclude(session, renaming(id, from, to), {});
  if (session.is_log()) receipt.next.reset();
  return receipt;
}

views::Receipt rename_everywhere(const Workspace& workspace, const std::string& from, const std::string& to) {
  const std::string name = checked_name(to, "a player's name");
  store::Database database = open_database(workspace, store::Access::write);
  if (const auto all = store::all_names(database); !holds(all, from))
    throw nobody_called(from, workspace.database, all);
  const store::CommandNumber command = store::next_command(database);
  std::vector<std::string> changed;
  for (const store::EventEntry& entry : store::list_events(database)) {
    const Event before = store::load_event(database, entry.id);
    Event event = before;
    Registrar registrar(event);
    const auto player = registrar.directory().named(from);
    if (player && registrar.directory().named(name).value_or(*player) != player)
      throw two_people(event.name, event[*player].name, name);
    if (player) registrar.rename(*player, name);
    store::Change change(database, entry.id, command);
    store::save_event(change, before, event);
    rename_in_games(database, change, entry.id, event, from, name);
    change.describe(renaming(player, player ? before[*player].name : tidy(from), name));
    if (!change.empty()) changed.push_back(event.name);
  }
  database.commit();
  if (changed.empty()) return {.lines = {"Nothing changed: it was already so."}};
  views::Receipt receipt{
      .changed = true,
      .lines = {fmt::format("Renamed {} to {} in {}.", tidy(from), name, and_list(changed))},
      .details = views::json_part({{"events", changed}})};
  return receipt;
}

}  // namespace steward::app
