#include "app/event/history.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/event_choice.hpp"
#include "app/session.hpp"
#include "base/error.hpp"
#include "store/events.hpp"
#include "store/history.hpp"
#include "tournament/schedule/next_step.hpp"
#include "views/json.hpp"

namespace steward::app {
namespace {

// An event whose start was undone still has its history, and still counts as the latest: one undo too many
// must not carry on into the event before it.
EventEntries with_history(store::Database& database, const Workspace& workspace) {
  EventEntries events = store::list_events(database);
  for (const store::EventEntry& undone : store::list_undone_events(database)) {
    if (!workspace.event || !event_named(events, undone.name)) events.push_back(undone);
  }
  std::ranges::sort(events, {}, &store::EventEntry::id);
  return events;
}

store::EventEntry event_with_history(store::Database& database, const Workspace& workspace) {
  const EventEntries events = with_history(database, workspace);
  store::EventId id = choose_event(events, workspace.event, IfAllFinished::take_latest);
  // After a game was recorded, it is not the tournament that the user means.
  const auto is_newer_log = [&](const store::EventEntry& event) {
    return event.is_log && store::last_changed(database, event.id) >= store::last_changed(database, id);
  };
  if (std::ranges::any_of(events, is_newer_log))
    id = choose_event(events, workspace.event, IfAllFinished::take_latest, Wanted::any);
  return *std::ranges::find(events, id, &store::EventEntry::id);
}

// An undo may have finished an event or taken it away, so the usual choice would miss it.
store::EventEntry event_changed_last(store::Database& database, const Workspace& workspace) {
  const EventEntries events = with_history(database, workspace);
  if (workspace.event || events.empty()) return event_with_history(database, workspace);
  return std::ranges::max(events, {}, [&](const store::EventEntry& event) {
    return std::pair(store::last_changed(database, event.id), event.id);
  });
}

bool exists(store::Database& database, store::EventId event) {
  return std::ranges::count(store::list_events(database), event, &store::EventEntry::id) > 0;
}

constexpr std::string_view deleting_is_final = "the last change deleted an event, which cannot be undone";

Error past_a_barrier(store::Barrier barrier, const store::EventEntry& event,
                     const store::HistoryEntry& older) {
  const bool was_restore = barrier == store::Barrier::restore;
  return question(
      "cannot-undo",
      std::string(was_restore ? "the last change restored a backup, which is in no event's history"
                              : deleting_is_final),
      {go_on(fmt::format("undo an older change in {} instead ({})", event.name, older.description.summary))},
      (was_restore ? "give the before-restore copy beside the database to "
                   : "a backup that holds it can be restored with ") +
          suggest("event restore", {blank("FILE")}));
}

views::Receipt conclude_reversal(store::Database& database, const store::EventEntry& event,
                                 std::vector<std::string> lines, views::Json details) {
  views::Receipt receipt{.event = event.name,
                         .changed = true,
                         .lines = std::move(lines),
                         .details = views::json_part(std::move(details))};
  if (exists(database, event.id)) {
    receipt.next = tournament::next_step(store::load_event(database, event.id));
  } else {
    receipt.notices = {receipt.event + " is no longer in the database."};
  }
  database.commit();
  return receipt;
}

}  // namespace

views::History history_of(const Workspace& workspace) {
  store::Database database = open_database(workspace, store::Access::read);
  const store::EventEntry event = event_with_history(database, workspace);
  views::History history{.event = event.name};
  for (const store::HistoryEntry& entry : store::read_history(database, event.id)) {
    history.entries.push_back({entry.number, entry.time, entry.local_time, entry.description.summary,
                               entry.description.was, entry.undoes, entry.undone});
  }
  return history;
}

views::Receipt undo(const Workspace& workspace, const Consent& consent) {
  store::Database database = open_database(workspace, store::Access::write);
  if (with_history(database, workspace).empty() && store::unused_event_id(database) != store::EventId{1})
    throw refused("nothing-to-undo", std::string(deleting_is_final),
                  "a backup that holds it can be restored with " + suggest("event restore", {blank("FILE")}));
  const store::EventEntry event = event_with_history(database, workspace);
  const auto undone = store::undo_last(database, event.id);
  if (!undone)
    throw refused("nothing-to-undo", "there is nothing left to undo in " + event.name,
                  suggest("history") + " shows what was done; " + option("event") + " names another event");

  // Someone who names an event cannot mean the one that was deleted.
  if (const auto barrier = store::pass_barrier(database, event.id, undone->number);
      barrier == store::Barrier::restore || (barrier && !workspace.event))
    consent.require(past_a_barrier(*barrier, event, *undone));
  std::vector lines{fmt::format("Undid in {}: {}", event.name, undone->description.summary)};
  if (!undone->description.was.empty()) lines.push_back("Back to: " + undone->description.was);
  return conclude_reversal(database, event, std::move(lines), {{"undone", undone->number}});
}

views::Receipt redo(const Workspace& workspace) {
  store::Database database = open_database(workspace, store::Access::write);
  const store::EventEntry event = event_changed_last(database, workspace);
  const bool is_replaced =
      !exists(database, event.id) && event_named(store::list_events(database), event.name);
  const auto redone = is_replaced ? std::nullopt : store::redo_last(database, event.id);
  if (!redone)
    throw refused(
        "nothing-to-redo", "there is nothing to redo in " + event.name,
        "it reverses an undo, until a new change is made; " + suggest("history") + " shows what was done");
  return conclude_reversal(database, event,
                           {fmt::format("Redid in {}: {}", event.name, redone->description.summary)},
                           {{"redone", redone->number}});
}

}  // namespace steward::app
