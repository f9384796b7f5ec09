// One prepared SQL statement. SQLiteCpp's own hides its handle, and looks a cell up anew for its type, its
// content and its size, which is too slow for loading a large event on every `report`.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "store/value.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace steward::store {

// Failures are thrown as SQLite::Exception.
class Statement {
 public:
  // The connection must be opened with SQLITE_OPEN_NOMUTEX, and outlive the statement.
  Statement(sqlite3* connection, const std::string& sql);

  void restart(const std::vector<Value>& parameters);
  // False when no row is left.
  bool step();

  std::vector<std::string> column_names() const;
  // Fills one value for each column, from the current row.
  void read(std::vector<Value>& values) const;

 private:
  void check(int result) const;

  sqlite3* connection_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

}  // namespace steward::store
