#include "store/erasure.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "host/paths.hpp"
#include "host/system.hpp"
#include "store/migrations.hpp"

namespace steward::store {
namespace {

namespace fs = std::filesystem;

// Each before those that it refers to.
constexpr std::array tables{"journal",
                            "history",
                            "seats",
                            "sheets",
                            "matches",
                            "rounds",
                            "penalties",
                            "decks",
                            "arrangements",
                            "players",
                            "divisions",
                            "house_rules",
                            "commission_churches",
                            "commission_games",
                            "saints_seats",
                            "saints_games",
                            "timeline_games",
                            "events"};

// By its bytes, as it may be of any schema, or damaged.
bool mentions(const std::string& path, const std::string& name) {
  std::string bytes;
  try {
    host::read_file(path, [&](std::string_view part) { return is_ours(bytes += part); });
  } catch (const std::system_error&) {
    return false;  // another program's, or another user's
  }
  return is_ours(bytes) && bytes.find(name) != std::string::npos;
}

}  // namespace

void erase_events(Database& database, const std::vector<EventId>& events) {
  for (const EventId event : events) {
    for (const char* table : tables)
      database.run(fmt::format("DELETE FROM {} WHERE event_id = ?", table), {value_of(event)});
  }
  database.commit();
  // secure_delete has blanked those rows, but a page can still hold stale copies from when rows were moved.
  database.run_script("PRAGMA temp_store = MEMORY; VACUUM");
}

std::vector<std::string> copies_mentioning(const std::string& database, const std::string& name) {
  const fs::path own = host::as_path(database);
  std::vector<std::string> copies;
  std::error_code ignored;
  fs::recursive_directory_iterator entry(own.parent_path() / ".",
                                         fs::directory_options::skip_permission_denied, ignored);
  for (; entry != fs::recursive_directory_iterator(); entry.increment(ignored)) {
    if (entry.depth() == 1) entry.disable_recursion_pending();
    const std::string path = host::as_text(entry->path().lexically_normal());
    if (entry->is_regular_file(ignored) && !fs::equivalent(*entry, own, ignored) && mentions(path, name))
      copies.push_back(path);
  }
  std::ranges::sort(copies);
  return copies;
}

}  // namespace steward::store
