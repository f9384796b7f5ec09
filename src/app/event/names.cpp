#include "app/event/names.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/lookalikes.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "store/events.hpp"
#include "tournament/operations/log.hpp"
#include "tournament/operations/roster.hpp"
#include "tournament/ranking/season.hpp"
#include "views/json.hpp"

namespace steward::app {
namespace {

using namespace tournament;

bool holds(const std::vector<std::string>& names, const std::string& name) {
  return std::ranges::count(names, person_key(name), person_key) > 0;
}

Error nobody_called(const std::string& typed, const std::string& where,
                    const std::vector<std::string>& names) {
  NearestName nearest(typed);
  for (const std::string& name : names) nearest.consider(name);
  return bad_input("unknown-player", fmt::format("{} has no player {}", where, in_quotes(typed)),
                   nearest.best() ? fmt::format("did you mean {}?", *nearest.best()) : "give the whole name");
}

// Renames a player, and returns the description for the history. In a log, taking the name of another player
// merges the two.
store::Description rename_in(Event& event, PlayerId player, const std::string& typed) {
  const std::string name = checked_name(typed, "a player's name");
  store::Description description{fmt::format("Renamed player {} to {}", number(player), name),
                                 event[player].name, store::ChangeKind::rename};
  if (const auto other = Directory(event).named(name); event.is_log() && other.value_or(player) != player) {
    join_players(event, player, *other);
  } else {
    Registrar(event).rename(player, name);
  }
  return description;
}

// Renames the player whose full name is `from` in each of these events, as one command in the history.
views::Receipt rename_in_each(store::Database& database, const EventEntries& events, const std::string& from,
                              const std::string& to) {
  const store::CommandNumber command = store::next_command(database);
  std::vector<std::string> changed;
  for (const store::EventEntry& entry : events) {
    if (!holds(store::names_in(database, entry.id), from)) continue;
    const Event before = store::load_event(database, entry.id);
    const Directory directory(before);
    const PlayerId player = directory.named(from).value();
    if (!before.is_log() && directory.named(to).value_or(player) != player) {
      throw refused("duplicate-player",
                    fmt::format("{} has both {} and {}, so they are two people", before.name,
                                before[player].name, tidy(to)),
                    "choose another name");
    }
    Event event = before;
    const store::Description description = rename_in(event, player, to);
    store::Change change(database, entry.id, command);
    store::save_event(change, before, event);
    change.describe(description);
    if (!change.empty()) changed.push_back(event.name);
  }
  database.commit();
  if (changed.empty()) return {.lines = {"Nothing changed: it was already so."}};
  return {.event = changed.size() == 1 ? changed.front() : "",
          .changed = true,
          .lines = {fmt::format("Renamed {} to {} in {}.", tidy(from), tidy(to), and_list(changed))},
          .details = views::json_part({{"events", changed}})};
}

// Returns the unfinished logs that have a player of this full name, or none if an unfinished tournament has
// that name too.
EventEntries logs_with(store::Database& database, const std::string& name) {
  EventEntries events = store::list_events(database);
  std::erase_if(events, [&](const store::EventEntry& event) {
    return event.finished || !holds(store::names_in(database, event.id), name);
  });
  return std::ranges::all_of(events, &store::EventEntry::is_log) ? events : EventEntries();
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
  if (!scope.workspace.event) {
    store::Database database = open_database(scope.workspace, store::Access::write);
    if (const EventEntries logs = logs_with(database, player); !logs.empty())
      return rename_in_each(database, logs, player, name);
  }
  Session session = Session::to_change_any(scope.workspace);
  return conclude(session, rename_in(session.event(), find_player(session.event(), player), name), {});
}

views::Receipt rename_everywhere(const Workspace& workspace, const std::string& from, const std::string& to) {
  store::Database database = open_database(workspace, store::Access::write);
  if (const auto all = store::all_names(database); !holds(all, from))
    throw nobody_called(from, workspace.database, all);
  return rename_in_each(database, store::list_events(database), from, to);
}

}  // namespace steward::app
