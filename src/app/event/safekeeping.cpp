#include "app/event/safekeeping.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/prose.hpp"
#include "formats/file_type.hpp"
#include "formats/text_file.hpp"
#include "host/paths.hpp"
#include "host/system.hpp"
#include "store/event_list.hpp"
#include "store/events.hpp"
#include "store/history.hpp"
#include "store/integrity.hpp"
#include "tournament/event/audit.hpp"
#include "tournament/event/roster.hpp"
#include "views/json.hpp"

namespace steward::app {

namespace {

namespace fs = std::filesystem;
using host::as_path;

// In a folder, a free name of the database's and the time: "steward-2027-03-06-1415.db".
std::string backup_path(const std::string& typed, const std::string& database) {
  std::error_code absent;
  if (!fs::is_directory(as_path(typed), absent) && as_path(typed).has_filename()) return typed;
  const std::string stem =
      formats::inside(typed, host::as_text(as_path(database).stem())) + '-' + host::time_stamp();
  std::string path = stem + ".db";
  for (int n = 2; fs::exists(as_path(path), absent); ++n) path = fmt::format("{}-{}.db", stem, n);
  return path;
}

}  // namespace

views::Receipt back_up(const Workspace& workspace, const std::string& typed, Overwrite overwrite) {
  if (typed.empty()) throw bad_input("usage", "the backup has no name", "give a file or a folder");
  const std::string path = backup_path(typed, workspace.database);
  formats::type_to_write(path, formats::FileType::database, {formats::FileType::database});
  store::Database database(workspace.database, store::Access::read);
  std::error_code absent;
  if (fs::equivalent(as_path(path), as_path(workspace.database), absent)) {
    throw refused("same-file", "that is the database itself", "give the backup a name of its own").at({path});
  }
  if (overwrite == Overwrite::refused && store::Database::exists(path)) {
    throw refused("file-exists", "this file exists already",
                  "choose a new name, or add --force to replace it")
        .at({path});
  }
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
          .details = views::json_part({{"sound", true}})};
}

}  // namespace steward::app
