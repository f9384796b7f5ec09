#include "app/event/history.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/event_choice.hpp"
#include "app/session.hpp"
#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "store/events.hpp"
#include "store/failure.hpp"
#include "store/history.hpp"
#include "store/season_options.hpp"
#include "tournament/operations/audit.hpp"
#include "tournament/schedule/next_step.hpp"
#include "views/json.hpp"

namespace steward::app {
namespace {

using store::Barrier;
using store::Database;
using store::HistoryEntry;
using Lines = std::vector<HistoryEntry>;

// Returns every event that has a history. That includes an event whose creation was undone, as it can be
// brought back. With --event, such an event is left out if another one has its name.
EventEntries with_history(Database& database, const Workspace& workspace) {
  EventEntries events = store::list_events(database);
  for (const store::EventEntry& undone : store::list_undone_events(database)) {
    if (!workspace.event || !event_named(events, undone.name)) events.push_back(undone);
  }
  std::ranges::sort(events, {}, &store::EventEntry::id);
  return events;
}

// Returns the event that the user named. Without a name, undo and redo look in the whole file.
std::optional<store::EventId> named_event(Database& database, const Workspace& workspace) {
  if (!workspace.event) return std::nullopt;
  return choose_event(with_history(database, workspace), workspace.event, IfAllFinished::take_latest);
}

store::EventEntry entry_of(Database& database, store::EventId id) {
  if (id == store::the_season) return {.id = id, .name = "the season"};
  const EventEntries events = with_history(database, {});
  const auto found = std::ranges::find(events, id, &store::EventEntry::id);
  if (found == events.end()) throw store::damaged("a line of the history has no event").at({database.path()});
  return *found;
}

bool exists(Database& database, store::EventId event) {
  return event == store::the_season ||
         std::ranges::count(store::list_events(database), event, &store::EventEntry::id) > 0;
}

// Asks for consent if something that cannot be undone (a restore, an erasure or an upgrade) came after
// `older`. Otherwise `undo` would silently skip it and take back the older change.
void ask_about_barriers(Database& database, const Workspace& workspace, const HistoryEntry& older,
                        const Consent& consent) {
  const std::string event = entry_of(database, older.event).name;
  const std::vector ways{
      go_on(fmt::format("undo an older change in {} instead ({})", event, older.description.summary))};
  const auto ask = [&](Barrier barrier, const char* cause, const Message& advice) {
    if (remove_barriers_after(database, barrier, older.command))
      consent.require(question("cannot-undo", cause, ways, advice));
  };
  const Suggestion restore = suggest("event restore", {blank("FILE")});
  ask(Barrier::restore, "the last change restored a backup, which is in no event's history",
      "give the before-restore copy beside the database to " + restore);
  ask(Barrier::forgetting, "the last change erased a child's name, which cannot be undone",
      "enter the child again, or give their results a name with " +
          suggest("player rename", {blank("PLAYER"), blank("NAME")}));
  // A user who names an event cannot mean a change to another event, so the other barriers do not apply.
  if (workspace.event) return;
  ask(Barrier::deletion, "the last change deleted an event, which cannot be undone",
      "a backup that holds it can be restored with " + restore);
  ask(Barrier::upgrade,
      "the last change was to a log, before the database was upgraded, and cannot be undone",
      "a game can be taken out with, for example, " + suggest("saints remove", {blank("GAME")}));
}

// Asks for consent if the last command undid the creation of an event, and this undo would go on to change a
// finished event. One undo too many must not alter last week's event.
void ask_before_another_event(Database& database, const Lines& lines, const Consent& consent) {
  const HistoryEntry previous = store::last_command(database, std::nullopt).front();
  const store::EventEntry event = entry_of(database, lines.front().event);
  if (!previous.undoes || !event.finished || lines.size() > 1 || exists(database, previous.event)) return;
  consent.require(question("nothing-to-undo",
                           "there is nothing left to undo in " + entry_of(database, previous.event).name,
                           {go_on(fmt::format("undo the last change of {}, which is finished ({})",
                                              event.name, lines.front().description.summary))}));
}

// Reverts one history entry, or throws an Error if a later change depends on it. That can happen with
// --event: the other events that the command changed may have been changed again since, and those changes
// must stay.
HistoryEntry reverse_safely(Database& database, const HistoryEntry& line, store::CommandNumber command) {
  const store::Since since = store::changed_since(database, line);
  if (since != store::Since::same_rows) {
    HistoryEntry original = store::reverse(database, line, command);
    if (since == store::Since::nothing || tournament::audit(store::load_event(database, line.event)).empty())
      return original;
  }
  // What stands in the way may itself be an undo.
  const Lines newest = store::undo_to_reverse(database, line.event);
  const bool is_an_undo = line.undoes && !newest.empty() && newest.front().command > line.command;
  Suggestion way_out = suggest(is_an_undo ? "redo" : "undo");
  way_out.event = entry_of(database, line.event).name;
  throw refused(
      "cannot-undo",
      fmt::format("that change was also made in {}, where a later one depends on it", *way_out.event),
      "take the later one back first, with " + way_out);
}

struct Wording {
  const char* verb;
  const char* json_field;
};

views::Receipt reverse_command(Database& database, const Workspace& workspace, Lines lines, Wording wording) {
  // Put the named event first, as the receipt describes the first entry.
  const auto named = named_event(database, workspace);
  std::ranges::stable_partition(lines, [&](const HistoryEntry& line) { return line.event == named; });
  const auto names =
      mapped(lines, [&](const HistoryEntry& line) { return entry_of(database, line.event).name; });

  const store::CommandNumber command = store::next_command(database);
  const HistoryEntry original = mapped(lines, [&](const HistoryEntry& line) {
                                  return reverse_safely(database, line, command);
                                }).front();
  views::Receipt receipt{
      .event = names.front(),
      .changed = true,
      .lines = {fmt::format("{} in {}: {}", wording.verb, and_list(names), original.description.summary)},
      .details = views::json_part({{wording.json_field, original.number}, {"events", names}})};
  if (!lines.front().undoes && !original.description.was.empty())
    receipt.lines.push_back("Back to: " + original.description.was);
  if (!exists(database, original.event)) {
    receipt.notices = {receipt.event + " is no longer in the database."};
  } else if (original.event != store::the_season) {
    receipt.next = tournament::next_step(store::load_event(database, original.event));
    if (const store::EventEntry event = entry_of(database, original.event);
        must_be_named(store::list_events(database), event))
      receipt.next->event = event.name;
  }
  database.commit();
  return receipt;
}

std::string in_event(const Workspace& workspace) {
  return workspace.event ? " in " + *workspace.event : "";
}

}  // namespace

views::History history_of(const Workspace& workspace) {
  Database database = open_database(workspace, store::Access::read);
  store::EventId id =
      choose_event(with_history(database, workspace), workspace.event, IfAllFinished::take_latest);
  // If no event is named and the last command changed a log, the user means that log.
  if (const Lines last = store::last_command(database, std::nullopt);
      !workspace.event && last.size() == 1 && entry_of(database, last.front().event).is_log)
    id = last.front().event;
  views::History history{.event = entry_of(database, id).name};
  for (const HistoryEntry& entry : store::read_history(database, id)) {
    history.entries.push_back({entry.number, entry.time, entry.local_time, entry.description.summary,
                               entry.description.was, entry.undoes, entry.undone});
  }
  return history;
}

views::Receipt undo(const Workspace& workspace, const Consent& consent) {
  Database database = open_database(workspace, store::Access::write);
  const Lines lines = store::command_to_undo(database, named_event(database, workspace));
  if (lines.empty()) {
    throw refused(
        "nothing-to-undo", "there is nothing left to undo" + in_event(workspace),
        "a deletion cannot be undone, and neither can what a log held before the database was upgraded; " +
            suggest("history") + " shows what was done");
  }
  ask_about_barriers(database, workspace, lines.front(), consent);
  if (!workspace.event) ask_before_another_event(database, lines, consent);
  return reverse_command(database, workspace, lines, {"Undid", "undone"});
}

views::Receipt redo(const Workspace& workspace) {
  Database database = open_database(workspace, store::Access::write);
  const Lines lines = store::undo_to_reverse(database, named_event(database, workspace));
  if (lines.empty()) {
    throw refused(
        "nothing-to-redo", "there is nothing to redo" + in_event(workspace),
        "it reverses an undo, until a new change is made; " + suggest("history") + " shows what was done");
  }
  return reverse_command(database, workspace, lines, {"Redid", "redone"});
}

}  // namespace steward::app
