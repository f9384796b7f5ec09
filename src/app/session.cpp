#include "app/session.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "host/system.hpp"
#include "store/event_list.hpp"
#include "store/events.hpp"
#include "tournament/operations/settings.hpp"

namespace steward::app {

using store::Access;
using store::Database;

Date today() {
  return parse_date(host::today());
}

tournament::Instant now() {
  return tournament::Instant{host::now()};
}

Database open_database(const Workspace& workspace, Access access) {
  Database database(workspace.database, access);
  if (const auto& copy = database.upgrade_copy()) {
    Diagnostics notes;
    notes.note(
        "upgraded", {workspace.database},
        fmt::format(
            "this database was upgraded for this release; the old file, with every name in it, is kept as {}",
            *copy),
        "delete that copy once you no longer need the older steward");
    workspace.remark(notes);
  }
  return database;
}

Session::Session(std::unique_ptr<Database> database, const EventEntries& events, store::EventId id,
                 Access access)
    : database_(std::move(database)),
      id_(id),
      is_log_(std::ranges::find(events, id, &store::EventEntry::id)->is_log),
      event_(store::load_event(*database_, id)) {
  if (access != Access::read) saved_ = event_;
  note_others(events);
}

Session::Session(Workspace workspace, std::unique_ptr<Database> database, tournament::Event fresh)
    : workspace_(std::move(workspace)),
      database_(std::move(database)),
      is_new_(true),
      event_(std::move(fresh)) {}

Session Session::open(const Workspace& workspace, Access access, IfAllFinished otherwise, Wanted wanted) {
  auto database = std::make_unique<Database>(open_database(workspace, access));
  const auto events = store::list_events(*database);
  const auto id = choose_event(events, workspace.event, otherwise, wanted);
  return {std::move(database), events, id, access};
}

Session Session::to_read(const Workspace& workspace, Wanted wanted) {
  return open(workspace, Access::read, IfAllFinished::take_latest, wanted);
}

Session Session::to_revisit(const Workspace& workspace) {
  return open(workspace, Access::write, IfAllFinished::take_latest);
}

Session Session::to_change(const Workspace& workspace, Wanted wanted) {
  return open(workspace, Access::write, IfAllFinished::refuse, wanted);
}

Session Session::to_start(const Workspace& workspace, tournament::Event event) {
  return {workspace, nullptr, std::move(event)};
}

Session Session::to_resume(const Workspace& workspace, tournament::Event fresh) {
  if (!Database::exists(workspace.database)) return to_start(workspace, std::move(fresh));
  auto database = std::make_unique<Database>(open_database(workspace, Access::create));
  const auto events = store::list_events(*database);
  if (const auto id = event_named(events, fresh.name)) {
    return {std::move(database), events, *id, Access::write};
  }
  return {workspace, std::move(database), std::move(fresh)};
}

Session Session::to_record(const Workspace& workspace, const std::string& name_if_new) {
  auto database = std::make_unique<Database>(open_database(workspace, Access::create));
  const auto events = store::list_events(*database);
  if (const auto id = event_for_records(events, workspace.event))
    return {std::move(database), events, *id, Access::write};

  std::string name = workspace.event.value_or(name_if_new);
  for (int n = 2; event_named(events, name); ++n) name = fmt::format("{} {}", name_if_new, n);
  tournament::Event log = tournament::new_event(name, derive(Seed{}, name));
  log.date = today();
  return {workspace, std::move(database), std::move(log)};
}

std::optional<tournament::RegisteredDeck> Session::deck_of(tournament::PlayerId player) {
  if (const auto pending = attachments_.decks.find(player); pending != attachments_.decks.end())
    return pending->second;
  return is_new_ ? std::nullopt : store::load_deck(database(), id(), player);
}

void Session::note_others(const EventEntries& events) {
  for (const store::EventEntry& other : events) {
    if (other.is_log && !is_log_) continue;
    if (!other.finished && other.id != id_) others_ = Others::running;
    if (id_ && other.id > id_) others_ = std::max(others_, Others::later);
  }
}

Error Session::with_reachable_fix(const Error& error) const {
  return error.with_fixes([&](Message& fix) {
    if (is_new_ && fix.has_command()) fix = "correct the file, and run it again";
    if (must_be_named()) fix.set_event(event_.name);
  });
}

void Session::open_new() {
  const auto events = store::list_events(database());
  note_others(events);
  if (event_named(events, event_.name)) {
    throw refused("duplicate-event",
                  fmt::format("{} already holds an event called {}", workspace_.database, event_.name),
                  "choose another name, or carry on with that event");
  }
  id_ = store::unused_event_id(database());
}

Database& Session::database() {
  if (!database_) database_ = std::make_unique<Database>(open_database(workspace_, Access::create));
  return *database_;
}

store::EventId Session::id() {
  if (!id_) open_new();
  return *id_;
}

store::Change& Session::save() {
  // Only now are the game and the house rules both settled.
  if (saved_.divisions.empty() || saved_.rules != event_.rules || saved_.game() != event_.game())
    events::check_tie_breaks(event_.rules, event_.game());
  if (!change_) change_ = std::make_unique<store::Change>(database(), id(), store::next_command(database()));
  store::save_event(*change_, saved_, event_);
  return *change_;
}

store::Change& Session::change() {
  // Other rows refer to the event's own, so those go first.
  save();
  saved_ = event_;
  return *change_;
}

bool Session::commit(const store::Description& description) {
  store::Change& all = save();
  store::save_attachments(all, attachments_);
  if (all.empty()) return false;
  all.describe(description);
  database().commit();
  return true;
}

}  // namespace steward::app
