// One open database file, inside one transaction that lasts as long as the object. Without commit(),
// nothing is changed. The file uses a rollback journal, not a write-ahead log, so that a copy taken between
// commands is a complete backup.
#pragma once

#include <chrono>
#include <cstring>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/value.hpp"

namespace steward::store {

enum class EventId : std::int64_t {};
inline Value value_of(EventId id) {
  return static_cast<std::int64_t>(id);
}

class Row {
 public:
  explicit Row(std::vector<std::string> columns)
      : columns_(std::make_shared<const std::vector<std::string>>(std::move(columns))),
        values_(columns_->size()) {}

  // Inlining lets the compiler compare a literal name in place. This runs for every cell of an event.
  [[gnu::always_inline]] const Value& operator[](std::string_view column) const {
    const bool is_next = next_ < values_.size() && (*columns_)[next_].size() == column.size() &&
                         std::memcmp((*columns_)[next_].data(), column.data(), column.size()) == 0;
    return is_next ? values_[next_++] : search(column);
  }
  const Value& front() const { return values_.front(); }

 private:
  friend class Database;

  const Value& search(std::string_view column) const;

  std::shared_ptr<const std::vector<std::string>> columns_;
  std::vector<Value> values_;
  mutable std::size_t next_ = 0;  // columns are mostly read in order, so each search starts here
};

enum class Access {
  copy,  // works on a copy in memory, and never upgrades the file
  read,
  write,   // waits for other writers, then locks them out
  create,  // like write, and also creates the file if it is absent
};

class Database {
 public:
  static constexpr std::chrono::milliseconds default_busy_timeout = std::chrono::seconds(10);

  // Opens the file. An older schema is upgraded, and a copy of the old file is kept. A reader upgrades in
  // memory instead if it cannot write, or if the file is itself such a copy. Throws an Error, and leaves the
  // file untouched, if it is not a steward database or a newer steward wrote it.
  Database(const std::string& path, Access access, std::chrono::milliseconds patience = default_busy_timeout);
  Database(Database&& other) noexcept;
  ~Database();

  // Returns whether the file exists and is not empty. An interrupted first command can leave an empty file.
  static bool exists(const std::string& path);

  // Rolls back and removes any SQLite journal that a killed writer left beside the file. Call this before
  // replacing the file, or SQLite would apply that journal to the replacement.
  static void clear_journal(const std::string& path);

  // Replaces the content of the file at `path` with that of `source`, in one transaction. `keep` is first
  // called with the file's old bytes.
  static void overwrite(const std::string& path, Database& source,
                        const std::function<void(std::string_view)>& keep);

  // The functions below throw every failure as an Error that names the file.
  void each(const std::string& sql, const std::vector<Value>& parameters,
            const std::function<void(const Row&)>& visit);
  std::vector<Row> rows(const std::string& sql, const std::vector<Value>& parameters = {});
  // Returns the first column of the first row, or NULL if there is no row.
  Value value(const std::string& sql, const std::vector<Value>& parameters = {});
  void run(const std::string& sql, const std::vector<Value>& parameters = {});
  void run_script(std::string_view sql);
  // Makes a function from text to text callable from SQL.
  void define_function(const char* name, std::string (*function)(std::string_view));

  void commit();
  // Use this in place of commit(). It makes the edit on a copy in memory, compacts the copy, and writes it
  // over the file in one transaction. So no byte of what the edit deletes is left, and a failure changes
  // nothing.
  void rewrite(const std::function<void(Database&)>& edit);

  // Returns the bytes of the whole file, as this transaction sees it.
  std::string bytes();
  const std::string& path() const { return path_; }
  // Returns the path of the copy of the old file, if opening the database upgraded it.
  const std::optional<std::string>& upgrade_copy() const { return upgrade_copy_; }

 private:
  struct Connection;

  Database(std::string path, std::unique_ptr<Connection> connection);

  template <class Action>
  auto guarded(const Action& action);
  void begin(Access access);
  void upgrade();
  void move_to_memory();

  std::string path_;
  std::optional<std::string> upgrade_copy_;
  std::unique_ptr<Connection> connection_;
};

}  // namespace steward::store
