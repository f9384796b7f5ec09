#include "app/session.hpp"

#include <algorithm>
#include <functional>
#include <stdexcept>

#include <fmt/format.h>

#include "base/error.hpp"
#include "host/system.hpp"
#include "store/event_list.hpp"
#include "store/events.hpp"
#include "store/people.hpp"
#include "tournament/event/teams.hpp"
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
  // The tests of durability cover the commands that the command table marks, so no other may write.
  if (access >= Access::write && !workspace.may_write)
    throw std::logic_error("this command is not marked as writing");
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

Session::Session(Database database, EventEntries events, store::EventId id, Access access)
    : database_(std::make_unique<Database>(std::move(database))),
      events_(std::move(events)),
      id_(id),
      event_(store::load_event(*database_, id)) {
  if (access != Access::read) saved_ = event_;
}

Session::Session(Workspace workspace, std::optional<Database> database, tournament::Event fresh)
    : workspace_(std::move(workspace)),
      database_(database ? std::make_unique<Database>(std::move(*database)) : nullptr),
      is_new_(true),
      event_(std::move(fresh)) {}

Session Session::open(const Workspace& workspace, Access access, IfAllFinished otherwise) {
  Database database = open_database(workspace, access);
  EventEntries events = store::list_events(database);
  const auto id = choose_event(events, workspace.event, otherwise);
  return {std::move(database), std::move(events), id, access};
}

Session Session::to_read(const Workspace& workspace) {
  return open(workspace, Access::read, IfAllFinished::take_latest);
}

Session Session::to_reopen(const Workspace& workspace) {
  return open(workspace, Access::write, IfAllFinished::take_latest);
}

Session Session::to_change(const Workspace& workspace) {
  Database database = open_database(workspace, Access::write);
  EventEntries events = store::list_events(database);
  if (!workspace.event && !events.empty() && std::ranges::all_of(events, &store::EventEntry::is_log))
    throw bad_input("no-event", "the database holds only logs of games, and no tournament",
                    "start one with " + suggest("event new", {blank("NAME")}));
  // Without --event, only tournaments can be chosen.
  if (!workspace.event) std::erase_if(events, std::mem_fn(&store::EventEntry::is_log));
  const auto id = choose_event(events, workspace.event, IfAllFinished::refuse);
  Session session(std::move(database), std::move(events), id, Access::write);
  require_tournament(session.event());
  return session;
}

Session Session::to_change_any(const Workspace& workspace) {
  return open(workspace, Access::write, IfAllFinished::refuse);
}

Session Session::to_start(const Workspace& workspace, tournament::Event event) {
  return {workspace, std::nullopt, std::move(event)};
}

Session Session::to_resume(const Workspace& workspace, tournament::Event fresh) {
  if (!Database::exists(workspace.database)) return to_start(workspace, std::move(fresh));
  Database database = open_database(workspace, Access::create);
  EventEntries events = store::list_events(database);
  const auto id = event_named(events, fresh.name);
  if (!id) return {workspace, std::move(database), std::move(fresh)};
  Session session(std::move(database), std::move(events), *id, Access::write);
  require_tournament(session.event());
  return session;
}

bool Session::must_be_named() const {
  return app::must_be_named(
      events_,
      {.id = id_.value_or(store::EventId{}), .finished = event_.finished, .is_log = event_.is_log()});
}

std::optional<tournament::RegisteredDeck> Session::deck_of(tournament::PlayerId player) {
  if (const auto pending = attachments_.decks.find(player); pending != attachments_.decks.end())
    return pending->second;
  return is_new_ ? std::nullopt : store::load_deck(database(), id(), player);
}

Error Session::with_usable_advice(const Error& error) const {
  return error.with_fixes([&](Message& fix) {
    if (is_new_ && fix.has_command() && fix.ways_out().empty()) fix = "correct the file, and run it again";
    if (must_be_named()) fix.set_event(event_.name);
  });
}

Database& Session::database() {
  if (!database_) database_ = std::make_unique<Database>(open_database(workspace_, Access::create));
  return *database_;
}

store::EventId Session::id() {
  if (id_) return *id_;
  events_ = store::list_events(database());
  if (event_named(events_, event_.name)) {
    throw refused("duplicate-event",
                  fmt::format("{} already holds an event called {}", workspace_.database, event_.name),
                  "choose another name, or carry on with that event");
  }
  return id_.emplace(store::unused_event_id(database()));
}

bool Session::commit(const store::Description& description) {
  // The tie-breaks are checked here because only at this point are both the game and the house rules final.
  if (saved_.divisions.empty() || saved_.rules != event_.rules || saved_.game() != event_.game())
    events::check_tie_breaks(event_.rules, event_.game());
  store::Change change(database(), id(), store::next_command(database()));
  tournament::require_same_teams(event_, saved_.players);
  store::save_event(change, saved_, event_);
  store::save_attachments(change, event_, attachments_);
  store::save_remembered(change, remembered_);
  if (change.empty()) return false;
  // Some commands, such as the demo, enter players without asking who they are.
  if (event_.players.size() > saved_.players.size()) store::link_people(database(), id());
  change.describe(description);
  database().commit();
  return true;
}

}  // namespace steward::app
