#include "app/session.hpp"

#include <fmt/core.h>

#include "app/event_choice.hpp"
#include "rules/core/error.hpp"
#include "store/events.hpp"
#include "tournament/settings.hpp"

namespace steward::app {

using store::Access;
using store::Database;

Session::Session(std::string path, std::unique_ptr<Database> database, store::EventId id)
    : path_(std::move(path)),
      database_(std::move(database)),
      id_(id),
      event_(store::load_event(*database_, id)),
      saved_(event_) {}

Session::Session(std::string path, std::unique_ptr<Database> database, tournament::Event fresh)
    : path_(std::move(path)), database_(std::move(database)), is_new_(true), event_(std::move(fresh)) {}

Session Session::to_read(const Workspace& workspace) {
  auto database = std::make_unique<Database>(workspace.database, Access::read);
  const auto id = choose_event(store::list_events(*database), workspace.event, IfAllFinished::take_latest);
  return {workspace.database, std::move(database), id};
}

Session Session::to_revisit(const Workspace& workspace) {
  auto database = std::make_unique<Database>(workspace.database, Access::write);
  const auto id = choose_event(store::list_events(*database), workspace.event, IfAllFinished::take_latest);
  return {workspace.database, std::move(database), id};
}

Session Session::to_change(const Workspace& workspace) {
  auto database = std::make_unique<Database>(workspace.database, Access::write);
  const auto id = choose_event(store::list_events(*database), workspace.event, IfAllFinished::refuse);
  return {workspace.database, std::move(database), id};
}

Session Session::to_start(const Workspace& workspace, tournament::Event event) {
  return {workspace.database, nullptr, std::move(event)};
}

Session Session::to_resume(const Workspace& workspace, tournament::Event fresh) {
  if (!Database::exists(workspace.database)) return to_start(workspace, std::move(fresh));
  auto database = std::make_unique<Database>(workspace.database, Access::create);
  if (const auto id = event_named(store::list_events(*database), fresh.name)) {
    return {workspace.database, std::move(database), *id};
  }
  return {workspace.database, std::move(database), std::move(fresh)};
}

Session Session::to_record(const Workspace& workspace, const std::string& name_if_new) {
  auto database = std::make_unique<Database>(workspace.database, Access::create);
  const auto events = store::list_events(*database);
  if (const auto id = event_for_records(events, workspace.event))
    return {workspace.database, std::move(database), *id};

  std::string name = workspace.event.value_or(name_if_new);
  for (int n = 2; event_named(events, name); ++n) name = fmt::format("{} {}", name_if_new, n);
  return {workspace.database, std::move(database), tournament::new_event(name, derive(Seed{}, name))};
}

std::optional<Session> Session::if_any(const Workspace& workspace) {
  if (!workspace.event) {
    if (!Database::exists(workspace.database)) return std::nullopt;
    Database database(workspace.database, Access::read);
    if (store::list_events(database).empty()) return std::nullopt;
  }
  return to_read(workspace);
}

std::optional<tournament::RegisteredDeck> Session::deck_of(tournament::PlayerId player) {
  if (const auto pending = papers_.decks.find(player); pending != papers_.decks.end()) return pending->second;
  return is_new_ ? std::nullopt : store::load_deck(database(), id(), player);
}

void Session::open_new() {
  if (event_named(store::list_events(database()), event_.name)) {
    throw refused("duplicate-event", fmt::format("{} already holds an event called {}", path_, event_.name),
                  "choose another name, or carry on with that event");
  }
  id_ = store::unused_event_id(database());
}

Database& Session::database() {
  if (!database_) database_ = std::make_unique<Database>(path_, Access::create);
  return *database_;
}

store::EventId Session::id() {
  if (!id_) open_new();
  return *id_;
}

store::Change& Session::save() {
  if (!change_) change_ = std::make_unique<store::Change>(database(), id());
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
  store::save_papers(all, papers_);
  if (all.empty()) return false;
  all.describe(description);
  database().commit();
  return true;
}

}  // namespace steward::app
