#include "app/event/safekeeping.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "app/event_choice.hpp"
#include "formats/text_file.hpp"
#include "rules/core/error.hpp"
#include "rules/core/prose.hpp"
#include "store/events.hpp"
#include "store/history.hpp"
#include "store/integrity.hpp"
#include "tournament/audit.hpp"
#include "tournament/roster.hpp"
#include "views/event/status.hpp"

namespace steward::app {

namespace {

// An event whose start was undone still has its history, and still counts as the latest: one undo too many
// must not carry on into the event before it.
store::EventEntry event_with_history(store::Database& database, const Workspace& workspace) {
  EventEntries events = store::list_events(database);
  for (const store::EventEntry& undone : store::list_undone_events(database)) {
    if (!workspace.event || !event_named(events, undone.name)) events.push_back(undone);
  }
  std::ranges::sort(events, {}, &store::EventEntry::id);
  return *std::ranges::find(events, choose_event(events, workspace.event, IfAllFinished::take_latest),
                            &store::EventEntry::id);
}

}  // namespace

views::History history_of(const Workspace& workspace) {
  store::Database database(workspace.database, store::Access::read);
  const store::EventEntry event = event_with_history(database, workspace);
  views::History history{.event = event.name};
  for (const store::HistoryEntry& entry : store::read_history(database, event.id)) {
    history.entries.push_back({entry.number, entry.time, entry.local_time, entry.description.summary,
                               entry.description.was, entry.undoes, entry.undone});
  }
  return history;
}

views::Receipt undo(const Workspace& workspace) {
  store::Database database(workspace.database, store::Access::write);
  const store::EventEntry event = event_with_history(database, workspace);
  const auto undone = store::undo_last(database, event.id);
  if (!undone)
    throw refused("nothing-to-undo", "there is nothing left to undo in " + event.name,
                  "`steward history` shows what was done; --event names another event");

  views::Receipt receipt{.event = event.name,
                         .changed = true,
                         .lines = {fmt::format("Undid in {}: {}", event.name, undone->description.summary)}};
  if (!undone->description.was.empty()) receipt.lines.push_back("Back to: " + undone->description.was);
  if (std::ranges::count(store::list_events(database), event.id, &store::EventEntry::id) > 0) {
    receipt.next = views::next_command(store::load_event(database, event.id));
  } else {
    receipt.notices = {receipt.event + " is no longer in the database."};
  }
  receipt.details = {{"undone", undone->number}};
  database.commit();
  return receipt;
}

views::Receipt back_up(const Workspace& workspace, const std::string& path, Overwrite overwrite) {
  store::Database database(workspace.database, store::Access::read);
  std::error_code absent;
  if (std::filesystem::equivalent(path, workspace.database, absent)) {
    throw refused("same-file", "that is the database itself", "give the backup a name of its own").at({path});
  }
  if (overwrite == Overwrite::no && store::Database::exists(path)) {
    throw refused("file-exists", "this file exists already",
                  "choose a new name, or add --force to replace it")
        .at({path});
  }
  store::require_intact(database);
  const auto events = std::ssize(store::list_events(database));
  formats::write_bytes(path, database.bytes());
  return {.lines = {fmt::format("Copied {} to {}; --db opens the copy.", counted(events, "event"), path)},
          .details = {{"file", path}}};
}

views::Export export_event(const Scope& scope, Names names) {
  Session session = Session::to_read(scope.workspace);
  views::Export whole{.event = session.event()};
  if (names == Names::replace) {
    tournament::anonymise(whole.event);
    return whole;
  }
  for (const tournament::Player& player : whole.event.players) {
    if (auto deck = session.deck_of(player.id)) whole.decks[player.id] = std::move(*deck);
  }
  whole.sheets = store::load_sheets(session.database(), session.id());
  return whole;
}

views::Receipt check_database(const Workspace& workspace) {
  store::Database database(workspace.database, store::Access::read);
  store::require_intact(database);
  const auto events = store::list_events(database);
  Diagnostics faults;
  for (const store::EventEntry& entry : events) {
    store::read_history(database, entry.id);
    for (const std::string& fault : tournament::audit(store::load_event(database, entry.id))) {
      faults.error("inconsistent", {workspace.database}, entry.name + ": " + fault, "");
    }
  }
  if (faults.has_errors()) {
    throw refused("inconsistent", "the database has " + counted(faults.count(Severity::error), "fault"),
                  "if another program changed the file, go back to a backup", faults);
  }
  return {.lines = {fmt::format("{} is sound: {} checked.", workspace.database,
                                counted(std::ssize(events), "event"))},
          .details = {{"sound", true}}};
}

}  // namespace steward::app
