#include "store/database.hpp"

#include <unordered_map>

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Database.h>
#include <sqlite3.h>

#include "host/paths.hpp"
#include "store/failure.hpp"
#include "store/migrations.hpp"
#include "store/old_copy.hpp"
#include "store/statement.hpp"

namespace steward::store {
namespace {

// Returns the path with "./" before a relative name, because SQLite gives special meanings to ":memory:" and
// to names that start with "file:".
std::string plain_file_name(const std::string& path) {
  return host::as_text("." / host::as_path(path));
}

Error no_database() {
  return bad_input("no-database", "there is no database here",
                   "start an event with " + suggest("event new", {blank("NAME")}) +
                       ", or give your file with " + option("db"));
}

std::string bytes_of(SQLite::Database& file) {
  sqlite3_int64 size = 0;
  const std::unique_ptr<unsigned char, void (*)(void*)> image(
      sqlite3_serialize(file.getHandle(), "main", &size, 0), sqlite3_free);
  if (!image) throw std::bad_alloc();
  return {image.get(), image.get() + size};
}

// Copies a whole database in one transaction. SQLite::Backup reports a lock by its return code, not by an
// exception.
void copy_pages(SQLite::Database& from, SQLite::Database& to) {
  if (const int code = SQLite::Backup(to, from).executeStep(); code != SQLITE_DONE)
    throw explain_failure(code, sqlite3_errstr(code));
}

SQLite::Database in_memory(SQLite::Database& file) {
  SQLite::Database memory(":memory:", SQLITE_OPEN_READWRITE);
  copy_pages(file, memory);
  memory.exec("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA temp_store = MEMORY");
  return memory;
}

// Commits, and keeps other writers out until the connection closes. The exclusive mode is set only once the
// lock is held: a connection that waits in that mode keeps its shared lock, and so blocks the writer that it
// is waiting for.
void commit_and_keep_lock(SQLite::Database& file) {
  file.exec("PRAGMA locking_mode = EXCLUSIVE; COMMIT");
}

}  // namespace

const Value& Row::search(std::string_view column) const {
  for (std::size_t tried = 0; tried < values_.size(); ++tried, ++next_) {
    if (next_ == values_.size()) next_ = 0;
    if ((*columns_)[next_] == column) return values_[next_++];
  }
  throw damaged("there is no column " + std::string(column));
}

struct Database::Connection {
  // A statement, and the row into which it reads. Both are kept for the next use of the same SQL.
  struct Query {
    Query(SQLite::Database& file, const std::string& sql) : statement(file.getHandle(), sql) {}

    Statement statement;
    std::optional<Row> row;  // Made after a step, which may find that another command has added columns.
  };

  SQLite::Database file;
  std::unordered_map<std::string, Query> queries;
};

template <class Action>
auto Database::guarded(const Action& action) {
  try {
    return action();
  } catch (const SQLite::Exception& failure) {
    throw explain_failure(failure.getErrorCode(), failure.what()).at({path_});
  } catch (const Error& error) {
    throw error.or_at({path_});
  }
}

Database::Database(const std::string& path, Access access, std::chrono::milliseconds patience) : path_(path) {
  if (access != Access::create && !exists(path)) throw no_database().at({path});
  // Even a reader opens for writing: it may have to roll back what a killed writer left.
  const int flags =
      SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (access == Access::create ? SQLITE_OPEN_CREATE : 0);
  guarded([&] {
    connection_ = std::make_unique<Connection>(
        Connection{SQLite::Database(plain_file_name(path), flags, static_cast<int>(patience.count())), {}});
  });
  run_script(
      "PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA synchronous = EXTRA; PRAGMA "
      "secure_delete = ON; PRAGMA temp_store = MEMORY");
  begin(access);
}

Database::Database(std::string path, std::unique_ptr<Connection> connection)
    : path_(std::move(path)), connection_(std::move(connection)) {}

Database::Database(Database&& other) noexcept = default;
Database::~Database() = default;

void Database::begin(Access access) {
  const char* const begin = access <= Access::read ? "BEGIN" : "BEGIN IMMEDIATE";
  run_script(begin);
  const int version = schema_version(*this, built_in_migrations());
  if (version == std::ssize(built_in_migrations()) && access != Access::copy) return;
  if (version == 0 && access != Access::create) throw no_database().at({path_});
  if (version == 0) return migrate(*this, built_in_migrations());

  run_script("ROLLBACK");
  if (access == Access::copy || (access == Access::read && as_own_copy(path_))) return move_to_memory();
  try {
    upgrade();
  } catch (const Error&) {
    if (access != Access::read) throw;
    return move_to_memory();
  }
  run_script(begin);
}

void Database::upgrade() {
  run_script("BEGIN IMMEDIATE");
  // Check the version again, as another command may have upgraded the file while this one waited for the
  // lock.
  if (const int version = schema_version(*this, built_in_migrations());
      version < std::ssize(built_in_migrations())) {
    const std::string old = bytes();
    migrate(*this, built_in_migrations());
    upgrade_copy_ = guarded([&] { return keep_upgrade_copy(path_, version, old); });
  }
  commit();
}

void Database::move_to_memory() {
  guarded([&] {
    connection_->queries.clear();
    connection_->file.tryExec("ROLLBACK");
    connection_ = std::make_unique<Connection>(Connection{in_memory(connection_->file), {}});
  });
  migrate(*this, built_in_migrations());
}

bool Database::exists(const std::string& path) {
  std::error_code failure;
  const auto size = std::filesystem::file_size(host::as_path(path), failure);
  return failure ? failure != std::errc::no_such_file_or_directory : size > 0;
}

void Database::clear_journal(const std::string& path) {
  try {
    // Taking the lock rolls the old file back, so it is sound even if it is then not replaced.
    SQLite::Database(plain_file_name(path), SQLITE_OPEN_READWRITE,
                     static_cast<int>(default_busy_timeout.count()))
        .exec("BEGIN EXCLUSIVE; ROLLBACK");
  } catch (const SQLite::Exception& failure) {
    // Any other failure means that no database is there to keep.
    if (failure.getErrorCode() == SQLITE_BUSY) throw explain_failure(SQLITE_BUSY, failure.what()).at({path});
  }
  std::error_code absent;
  const std::string target = host::as_text(std::filesystem::weakly_canonical(host::as_path(path), absent));
  for (const char* ending : {"-journal", "-wal", "-shm"})
    std::filesystem::remove(host::as_path(target + ending), absent);
}

void Database::overwrite(const std::string& path, Database& source,
                         const std::function<void(std::string_view)>& keep) {
  try {
    SQLite::Database target(plain_file_name(path), SQLITE_OPEN_READWRITE,
                            static_cast<int>(default_busy_timeout.count()));
    target.exec("PRAGMA synchronous = EXTRA; BEGIN EXCLUSIVE; SELECT 1 FROM sqlite_schema");
    commit_and_keep_lock(target);
    keep(bytes_of(target));
    copy_pages(source.connection_->file, target);
  } catch (const SQLite::Exception& failure) {
    throw explain_failure(failure.getErrorCode(), failure.what()).at({path});
  }
}

void Database::each(const std::string& sql, const std::vector<Value>& parameters,
                    const std::function<void(const Row&)>& visit) {
  guarded([&] {
    auto& [statement, row] = connection_->queries.try_emplace(sql, connection_->file, sql).first->second;
    statement.start(parameters);
    while (statement.step()) {
      if (!row) row.emplace(statement.column_names());
      for (int column = 0; Value & value : row->values_) statement.read(column++, value);
      visit(*row);
    }
  });
}

std::vector<Row> Database::rows(const std::string& sql, const std::vector<Value>& parameters) {
  std::vector<Row> all;
  each(sql, parameters, [&](const Row& row) { all.push_back(row); });
  return all;
}

Value Database::value(const std::string& sql, const std::vector<Value>& parameters) {
  std::optional<Value> first;
  each(sql, parameters, [&](const Row& row) {
    if (!first) first = row.front();
  });
  return std::move(first).value_or(Value());
}

void Database::run(const std::string& sql, const std::vector<Value>& parameters) {
  each(sql, parameters, [](const Row&) {});
}

void Database::run_script(std::string_view sql) {
  guarded([&] { connection_->file.exec(std::string(sql)); });
}

void Database::define_function(const char* name, std::string (*function)(std::string_view)) {
  const auto call = [](sqlite3_context* context, int, sqlite3_value** arguments) {
    const auto* text = reinterpret_cast<const char*>(sqlite3_value_text(arguments[0]));
    const std::string result =
        reinterpret_cast<decltype(function)>(sqlite3_user_data(context))(text != nullptr ? text : "");
    sqlite3_result_text64(context, result.data(), result.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
  };
  guarded([&] { connection_->file.createFunction(name, 1, true, reinterpret_cast<void*>(function), call); });
}

void Database::commit() {
  run_script("COMMIT");
}

void Database::rewrite(const std::function<void(Database&)>& edit) {
  guarded([&] {
    connection_->queries.clear();
    commit_and_keep_lock(connection_->file);
    Database copy(path_, std::make_unique<Connection>(Connection{in_memory(connection_->file), {}}));
    edit(copy);
    copy.run_script("VACUUM");
    copy_pages(copy.connection_->file, connection_->file);
  });
}

std::string Database::bytes() {
  return bytes_of(connection_->file);
}

}  // namespace steward::store
