#include "store/migrations.hpp"

#include <fmt/format.h>

#include "base/names.hpp"
#include "host/embedded.hpp"
#include "store/failure.hpp"
#include "store/people.hpp"

namespace steward::store {
namespace {

constexpr int application_id = 0x53545744;  // "STWD"

}  // namespace

std::span<const Migration> built_in_migrations() {
  static const std::vector<Migration> migrations = [] {
    std::vector<Migration> all;
    for (;;) {
      Migration next;
      for (const auto& file : host::embedded_under(fmt::format("schemas/sql/{}", all.size() + 1))) {
        next.push_back(file.content);
      }
      if (next.empty()) return all;
      all.push_back(std::move(next));
    }
  }();
  return migrations;
}

bool is_ours(std::string_view start) {
  constexpr std::size_t place_of_id = 68;
  return start.starts_with("SQLite format 3") && start.size() > place_of_id &&
         start.substr(place_of_id).starts_with("STWD");
}

int schema_version(Database& database, std::span<const Migration> migrations) {
  const int owner = database.value("PRAGMA application_id").as_int();
  const int version = database.value("PRAGMA user_version").as_int();
  if (owner != application_id || version <= 0) {
    // SQLite takes a file of one byte for an empty one, so ask the file system too.
    if (!Database::exists(database.path())) return 0;
    throw not_ours().at({database.path()});
  }
  if (version > std::ssize(migrations)) {
    throw bad_input(
        "newer-database",
        fmt::format("a newer steward wrote this database (schema {}; this one knows up to {}), so it was "
                    "left untouched",
                    version, migrations.size()),
        "upgrade steward")
        .at({database.path()});
  }
  return version;
}

void migrate(Database& database, std::span<const Migration> migrations) {
  database.define_function("person_key", person_key);
  for (const Migration& migration : migrations.subspan(schema_version(database, migrations))) {
    for (const std::string_view script : migration) database.run_script(script);
  }
  if (migrations.data() == built_in_migrations().data() && migrations.size() == built_in_migrations().size())
    link_people(database);
  database.run_script(
      fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, migrations.size()));
}

}  // namespace steward::store
