#pragma once

#include <memory>
#include <string>
#include <vector>

#include <SQLiteCpp/Exception.h>
#include <sqlite3.h>

#include "store/value.hpp"

namespace steward::store {

// A prepared statement. It calls SQLite directly, because most of a command's time goes on reading cells, and
// SQLiteCpp makes a reference-counted object for each of them.
class Statement {
 public:
  Statement(sqlite3* file, const std::string& sql) : file_(file) {
    sqlite3_stmt* prepared = nullptr;
    check(sqlite3_prepare_v2(file, sql.c_str(), -1, &prepared, nullptr));
    own_.reset(prepared);
  }

  // The parameters are not copied, so they must outlive the last step.
  void start(const std::vector<Value>& parameters) {
    sqlite3_reset(own_.get());  // Its result only repeats the last step's error, which was already thrown.
    for (int i = 0; i < std::ssize(parameters); ++i) check(bind(i + 1, parameters[i].content()));
  }

  // Moves to the next row, and returns false if there is none.
  bool step() {
    const int code = sqlite3_step(own_.get());
    if (code != SQLITE_ROW && code != SQLITE_DONE) check(code);
    return code == SQLITE_ROW;
  }

  std::vector<std::string> column_names() const {
    std::vector<std::string> names(sqlite3_column_count(own_.get()));
    for (int i = 0; i < std::ssize(names); ++i) names[i] = sqlite3_column_name(own_.get(), i);
    return names;
  }

  // A text reuses the memory of the last row's. No other thread uses this connection, so SQLite's
  // unprotected values are safe to read.
  void read(int column, Value& value) const {
    sqlite3_value* const cell = sqlite3_column_value(own_.get(), column);
    switch (sqlite3_value_type(cell)) {
      case SQLITE_NULL: value = {}; break;
      case SQLITE_INTEGER: value = std::int64_t{sqlite3_value_int64(cell)}; break;
      default: {
        const auto* const text = reinterpret_cast<const char*>(sqlite3_value_text(cell));
        value.set_text({text, static_cast<std::size_t>(sqlite3_value_bytes(cell))});
      }
    }
  }

 private:
  int bind(int position, const Value::Content& content) {
    if (const auto* number = std::get_if<std::int64_t>(&content))
      return sqlite3_bind_int64(own_.get(), position, *number);
    if (const auto* text = std::get_if<std::string>(&content))
      return sqlite3_bind_text64(own_.get(), position, text->data(), text->size(), SQLITE_STATIC,
                                 SQLITE_UTF8);
    return sqlite3_bind_null(own_.get(), position);
  }

  void check(int code) const {
    if (code != SQLITE_OK) throw SQLite::Exception(file_, code);
  }

  sqlite3* file_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> own_{nullptr, sqlite3_finalize};
};

}  // namespace steward::store
