#include "app/event/maintenance.hpp"

#include <algorithm>
#include <cstdint>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/file_type.hpp"
#include "formats/text_file.hpp"
#include "host/paths.hpp"
#include "host/system.hpp"
#include "store/erasure.hpp"
#include "store/event_list.hpp"
#include "store/events.hpp"
#include "store/forgetting.hpp"
#include "store/history.hpp"
#include "store/integrity.hpp"
#include "store/old_copy.hpp"
#include "store/people.hpp"
#include "tournament/operations/audit.hpp"
#include "tournament/operations/roster.hpp"
#include "views/json.hpp"

namespace steward::app {

namespace {

namespace fs = std::filesystem;
using host::as_path;

// Returns the path for a backup. If `typed` is a folder, the file gets an unused name made of the database's
// name and the time, such as "steward-2027-03-06-1415.db".
std::string backup_path(const std::string& typed, const std::string& database) {
  std::error_code absent;
  if (!fs::is_directory(as_path(typed), absent) && as_path(typed).has_filename()) return typed;
  const std::string stem =
      formats::inside(typed, host::as_text(as_path(database).stem())) + '-' + host::time_stamp();
  std::string path = stem + ".db";
  for (int n = 2; fs::exists(as_path(path), absent); ++n) path = fmt::format("{}-{}.db", stem, n);
  return path;
}

// Runs SQLite's own checks and audits every event. Returns the events, or throws an Error with the faults.
EventEntries sound_events(store::Database& database) {
  store::require_intact(database);
  EventEntries events = store::list_events(database);
  Diagnostics faults;
  for (const store::EventEntry& entry : events) {
    store::read_history(database, entry.id);
    for (const std::string& fault : tournament::audit(store::load_event(database, entry.id)))
      faults.error("inconsistent", {database.path()}, entry.name + ": " + fault, "");
  }
  if (!faults.has_errors()) return events;
  throw refused("inconsistent", "the database has " + counted(faults.count(Severity::error), "fault"),
                "if another program changed the file, go back to a backup", faults);
}

// Replaces the database at `path` with the backup. Returns the path of the copy that is kept of the old
// database, if there was one.
std::optional<std::string> replace_database(const std::string& path, store::Database& backup) {
  std::optional<std::string> kept;
  const auto keep = [&](std::string_view bytes) { kept = store::keep_restore_copy(path, bytes); };
  if (store::Database::exists(path)) {
    try {
      store::Database::overwrite(path, backup, keep);
      return kept;
    } catch (const Error& error) {
      if (error.cause().code != "database-damaged" && error.cause().code != "not-our-database") throw;
    }
    // SQLite cannot open the file, so no other command is writing to it and its bytes can be copied directly.
    keep(formats::read_bytes(path, [](std::string_view) { return SIZE_MAX; }).bytes);
  }
  store::Database::clear_journal(path);
  formats::write_bytes(path, backup.bytes());
  return kept;
}

// Returns the event of this name, and any earlier events of this name whose creation was undone, as their
// history is still in the file.
EventEntries events_called(store::Database& database, const std::string& name) {
  EventEntries events = joined(store::list_events(database), store::list_undone_events(database));
  choose_event(events, name, IfAllFinished::take_latest);
  std::erase_if(events,
                [&](const store::EventEntry& event) { return person_key(event.name) != person_key(name); });
  return events;
}

Error confirm_deleting(store::Database& database, const store::EventEntry& event) {
  const auto changes = std::ssize(store::read_history(database, event.id));
  return question("not-confirmed",
                  fmt::format("this would delete {} ({}), with its players, its results and its history of "
                              "{}, which cannot be undone",
                              event.name, in_words(event.date), counted(changes, "change")),
                  {go_on("delete it")});
}

// Adds what became of the other copies of the database to the receipt of an erasure.
views::Receipt with_copies(views::Receipt receipt, const store::OtherCopies& copies) {
  for (const std::string& path : copies.deleted)
    receipt.lines.push_back(
        fmt::format("Deleted {}, the copy that was kept when the database was upgraded.", path));
  for (const std::string& path : copies.erased)
    receipt.lines.push_back(fmt::format("Erased it from {} too.", path));
  if (!copies.remaining.empty())
    receipt.notices.emplace_back(
        fmt::format("These copies still hold it, until you delete them: {}", join(copies.remaining, ", ")));
  receipt.notices.emplace_back("Backups in other places, exports and printed pages are as they were.");
  if (!copies.not_searched.empty())
    receipt.notices.push_back("These are kept only online, and may hold it too: " +
                              join(copies.not_searched, ", "));
  receipt.details = views::json_part({{"copies", copies.remaining}});
  return receipt;
}

}  // namespace

views::Receipt back_up(const Workspace& workspace, const std::string& typed, const Consent& consent) {
  if (typed.empty()) throw bad_input("usage", "the backup has no name", "give a file or a folder");
  const std::string path = backup_path(typed, workspace.database);
  formats::type_to_write(path, formats::FileType::database, {formats::FileType::database});
  store::Database database = open_database(workspace, store::Access::read);
  std::error_code absent;
  if (fs::equivalent(as_path(path), as_path(workspace.database), absent)) {
    throw refused("same-file", "that is the database itself", "give the backup a name of its own").at({path});
  }
  if (store::Database::exists(path))
    consent.require(
        question("file-exists", "this file exists already", {go_on("replace it")}, "choose a new name")
            .at({path}));
  store::require_intact(database);
  const auto events = std::ssize(store::list_events(database));
  if (fs::is_regular_file(as_path(path), absent) || !fs::exists(as_path(path), absent))
    store::Database::clear_journal(path);
  formats::write_bytes(path, database.bytes());
  return {.lines = {fmt::format("Copied {} to {}; --db opens the copy.", counted(events, "event"), path)},
          .details = views::json_part({{"file", path}})};
}

views::Export export_event(const Scope& scope, Names names) {
  Session session = Session::to_read(scope.workspace);
  views::Export whole{read_event(session, {.names = scope.names, .period = scope.period})};
  if (names == Names::replace) tournament::anonymise(whole.event);
  whole.attachments.deals = store::load_deals(session.database(), session.id());
  if (names == Names::replace || scope.names != NameStyle::full) {
    whole.event.sheet = {};
    // The catalog's name is left out too, as it may contain its owner's name.
    for (auto& [match, deal] : whole.attachments.deals) deal.catalog.clear();
    return whole;
  }
  for (const tournament::Player& player : whole.event.players) {
    if (auto deck = session.deck_of(player.id)) whole.attachments.decks[player.id] = std::move(*deck);
  }
  if (whole.event.rounds_paired() > 0)
    whole.attachments.sheets = store::load_sheets(session.database(), session.id());
  return whole;
}

views::Receipt check_database(const Workspace& workspace) {
  store::Database database = open_database(workspace, store::Access::read);
  const auto events = std::ssize(sound_events(database));
  return {.lines = {fmt::format("{} is in good order: {} checked.", workspace.database,
                                counted(events, "event"))},
          .details = views::json_part({{"sound", true}})};
}

views::Receipt restore(const Workspace& workspace, const std::string& path, const Consent& consent) {
  std::error_code absent;
  if (fs::equivalent(as_path(path), as_path(workspace.database), absent))
    throw refused("same-file", "that is the database itself", "name the backup to go back to").at({path});
  std::optional<store::Database> backup;
  EventEntries events;
  try {
    events = sound_events(backup.emplace(path, store::Access::copy));
  } catch (const Error& error) {
    if (error.cause().code == "newer-database" || error.cause().code == "database-locked") throw;
    throw error
        .with_fixes([](Message& fix) {
          if (!fix.empty()) fix = "nothing was restored; check the name, or take another backup";
        })
        .or_at({path});
  }

  if (store::Database::exists(workspace.database)) {
    consent.require(
        question("not-confirmed",
                 fmt::format("this replaces every event in {} by those in {}", workspace.database, path),
                 {go_on("restore the backup, and keep a copy of what it replaces")}));
  }
  store::add_undo_barrier(*backup, store::Barrier::restore);
  const auto kept = replace_database(workspace.database, *backup);
  views::Receipt receipt{
      .changed = true,
      .lines = {fmt::format("Restored {} from {}{}.", counted(std::ssize(events), "event"), path,
                            events.empty() ? "" : ": " + and_list(mapped(events, &store::EventEntry::name)))},
      .next = suggest(std::ranges::count(events, false, &store::EventEntry::finished) == 1 ? "status"
                                                                                           : "event list"),
      .details = views::json_part({{"file", path}, {"kept", kept}})};
  if (kept) receipt.lines.push_back(fmt::format("What it replaced is kept as {}.", *kept));
  return receipt;
}

views::Receipt delete_event(const Workspace& workspace, const std::string& name, const Consent& consent) {
  store::Database database = open_database(workspace, store::Access::write);
  const EventEntries events = events_called(database, name);
  consent.require(confirm_deleting(database, events.front()));
  views::Receipt receipt{.event = events.front().name, .changed = true};
  if (const auto shared = store::names_also_elsewhere(database, events.front().id); !shared.empty())
    receipt.notices.emplace_back(fmt::format("Other events here still name {}.", and_list(shared)));

  for (const events::EventGame game : events::event_games.values()) {
    const std::string log = companion_log_name(receipt.event, game);
    if (event_named(store::list_events(database), log))
      receipt.notices.push_back("The log " + log + " stays, with its names, until you run " +
                                suggest("event delete", {log}) + ".");
  }
  const store::OtherCopies copies = store::erase_events(database, events);
  receipt.lines = {fmt::format("Deleted {}, with its history.", receipt.event)};
  return with_copies(std::move(receipt), copies);
}

views::Receipt forget_player(const Workspace& workspace, const std::string& typed, const Consent& consent) {
  using namespace tournament;
  store::Database database = open_database(workspace, store::Access::write);
  const People people = store::load_people(database);
  // A child who was removed, or whose entry was undone, is still named in the history.
  const bool is_only_in_history = people.named(typed).empty() && store::was_entered(database, typed);
  const auto person = is_only_in_history ? std::nullopt : std::optional(people.find(typed));
  const std::string name = person ? people.label(*person) : tidy(typed);
  const auto events = person ? std::ssize(store::events_of(database, *person)) : 0;
  consent.require(
      question("not-confirmed",
               fmt::format("this would erase the name of {} from {} and from the history, which cannot be "
                           "undone; their results stay",
                           name, counted(events, "event")),
               {go_on("erase the name")}));
  const store::OtherCopies copies = store::forget(
      database, person ? joined({people.latest(*person).name}, people.names_of(*person)) : std::vector{name},
      person);
  return with_copies(
      {.changed = true,
       .lines = {fmt::format("Erased the name from {} and from the history. The results are now those of a "
                             "\"Former player\".",
                             counted(events, "event")),
                 "Take the name off your sign-up form too, or the next import will enter it again."}},
      copies);
}

}  // namespace steward::app
