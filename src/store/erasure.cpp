#include "store/erasure.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <tuple>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "host/paths.hpp"
#include "host/system.hpp"
#include "store/history.hpp"
#include "store/migrations.hpp"
#include "store/old_copy.hpp"

namespace steward::store {
namespace {

namespace fs = std::filesystem;

// Each table comes before the tables that it refers to, so that rows can be deleted in this order.
constexpr std::array tables{"journal",      "history", "sign_ups",  "group_spellings", "forms",     "hands",
                            "deals",        "sheets",  "matches",   "rounds",          "penalties", "decks",
                            "arrangements", "players", "divisions", "house_rules",     "events"};

// A history entry, which is the same in every copy of a database. An event is recognised by its first entry,
// even if it has been renamed.
struct Entry {
  EventId event{};
  int change = 0;
  std::string time;
  std::string summary;
  bool is_by_upgrade = false;
  std::optional<Seed> first_seed;  // Tells apart two events that were started alike in the same second.

  // Event ids are not compared for a log that an upgrade created: it gets the next free id, which depends on
  // what else that copy holds.
  bool starts_same_event_as(const Entry& other) const {
    return (event == other.event || is_by_upgrade) && time == other.time && summary == other.summary &&
           first_seed == other.first_seed;
  }
  auto operator<=>(const Entry&) const = default;
};

std::set<Entry> history_in(Database& database, const std::string& condition) {
  std::set<Entry> entries;
  const std::string select = R"(
      SELECT event_id, change, time, summary, kind, iif(change = 1 AND kind != 'upgrade', coalesce(
        (SELECT old_row ->> 'seed' FROM journal WHERE event_id = history.event_id AND table_name = 'events' AND existed
         ORDER BY change, step),
        (SELECT seed FROM events WHERE event_id = history.event_id)), NULL) AS first_seed
      FROM history WHERE )";
  database.each(select + condition, {}, [&](const Row& row) {
    entries.insert({EventId{row["event_id"].as_int64()}, row["change"].as_int(), row["time"].as_text(),
                    row["summary"].as_text(), row["kind"].as(change_kinds) == ChangeKind::upgrade,
                    row["first_seed"].as_optional_seed()});
  });
  return entries;
}

void erase_rows(Database& database, const std::vector<EventId>& events) {
  for (const EventId event : events) {
    for (const char* table : tables)
      database.run(fmt::format("DELETE FROM {} WHERE event_id = ?", table), {value_of(event)});
  }
}

bool has_our_header(const std::string& path) {
  bool found = false;
  host::read_file(path, [&](std::string_view start) {
    found = is_ours(start);
    return false;
  });
  return found;
}

// Lists a folder as far as it can be read. MinGW's recursive iterator would give up at the first folder that
// is denied.
std::vector<fs::directory_entry> entries_of(const fs::path& folder) {
  std::vector<fs::directory_entry> entries;
  std::error_code failure;
  for (fs::directory_iterator entry(folder, failure); !failure && entry != fs::end(entry);
       entry.increment(failure))
    entries.push_back(*entry);
  return entries;
}

// Returns the files that could be databases, in this one's folder and in the folders just below it.
std::vector<std::string> databases_near(const fs::path& own) {
  static constexpr std::array<std::string_view, 4> extensions{".db", ".sqlite", ".sqlite3", ".bak"};
  std::error_code ignored;
  const std::vector<fs::directory_entry> beside = entries_of(own.parent_path() / ".");
  std::vector<fs::directory_entry> entries = beside;
  for (const fs::directory_entry& entry : beside) {
    if (entry.is_directory(ignored) && !entry.is_symlink(ignored)) append(entries, entries_of(entry));
  }
  std::vector<std::string> paths;
  for (const fs::directory_entry& entry : entries) {
    const std::string path = host::as_text(entry.path().lexically_normal());
    if (std::ranges::count(extensions, person_key(host::as_text(entry.path().extension()))) == 0) continue;
    if (host::is_online_only(path) ||
        (entry.is_regular_file(ignored) && !fs::equivalent(entry, own, ignored)))
      paths.push_back(path);
  }
  std::ranges::sort(paths);
  return paths;
}

// Erases something from the copies that steward keeps of a database, and lists the other databases nearby
// that still hold it.
class CopyEraser {
 public:
  // Construct this before anything is erased from `database`.
  CopyEraser(Database& database, const Eraser& erase)
      : own_(host::as_path(database.path())), history_(history_in(database, "TRUE")), erase_(erase) {}

  OtherCopies erase() && {
    for (const std::string& path : databases_near(own_)) {
      const auto kept_by = kept_by_us(path);
      if (!kept_by && host::is_online_only(path)) {
        copies_.not_searched.push_back(path);
        continue;
      }
      bool may_hold_it = kept_by.has_value();
      try {
        may_hold_it = has_our_header(path) || may_hold_it;
        if (may_hold_it) may_hold_it = !clear(path, kept_by);
      } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): it is named below, if it is ours
      }
      if (may_hold_it) copies_.remaining.push_back(path);
    }
    return std::move(copies_);
  }

 private:
  std::optional<OwnCopy::KeptBy> kept_by_us(const std::string& path) const {
    const auto copy = as_own_copy(path);
    const bool is_of_this = copy && copy->stem == host::as_text(own_.stem()) &&
                            host::as_path(path).parent_path() == own_.lexically_normal().parent_path();
    return is_of_this ? std::optional(copy->kept_by) : std::nullopt;
  }

  // Erases from the file if it is one of steward's own copies. Returns whether the file is clear afterwards.
  bool clear(const std::string& path, std::optional<OwnCopy::KeptBy> kept_by) {
    Database copy(path, Access::copy);
    const bool has_nothing_more = std::ranges::includes(history_, history_in(copy, "TRUE"));
    if (!erase_(copy)) return true;
    if (!kept_by) return false;
    if (kept_by == OwnCopy::KeptBy::upgrade && has_nothing_more) {
      fs::remove(host::as_path(path));
      copies_.deleted.push_back(path);
    } else {
      copy.run_script("VACUUM");
      host::replace_file(path, copy.bytes());
      copies_.erased.push_back(path);
    }
    return true;
  }

  fs::path own_;

  std::set<Entry> history_;
  const Eraser& erase_;
  OtherCopies copies_;
};

}  // namespace

OtherCopies erase_everywhere(Database& database, Barrier barrier, const Eraser& erase) {
  CopyEraser others(database, erase);
  database.rewrite([&](Database& copy) {
    add_undo_barrier(copy, barrier);
    erase(copy);
  });
  return std::move(others).erase();
}

OtherCopies erase_events(Database& database, const std::vector<EventEntry>& events) {
  std::vector<Entry> starts;
  for (const Entry& start : history_in(database, "change = 1")) {
    if (std::ranges::count(events, start.event, &EventEntry::id) > 0) starts.push_back(start);
  }
  return erase_everywhere(database, Barrier::deletion, [&](Database& copy) {
    std::vector<EventId> held;
    for (const Entry& start : history_in(copy, "change = 1")) {
      if (std::ranges::any_of(starts, [&](const Entry& own) { return own.starts_same_event_as(start); }))
        held.push_back(start.event);
    }
    erase_rows(copy, held);
    return !held.empty();
  });
}

}  // namespace steward::store
