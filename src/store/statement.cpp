#include "store/statement.hpp"

#include <new>

#include <SQLiteCpp/Exception.h>
#include <sqlite3.h>

namespace steward::store {
namespace {

int bind_value(sqlite3_stmt* statement, int position, const Value& value) {
  if (const auto* number = std::get_if<std::int64_t>(&value.content()))
    return sqlite3_bind_int64(statement, position, *number);
  if (const auto* text = std::get_if<std::string>(&value.content()))
    return sqlite3_bind_text64(statement, position, text->data(), text->size(), SQLITE_TRANSIENT,
                               SQLITE_UTF8);
  return sqlite3_bind_null(statement, position);
}

std::string text_in(sqlite3_value* cell) {
  const unsigned char* text = sqlite3_value_text(cell);  // before its size is asked for
  if (text == nullptr) throw std::bad_alloc();
  return {reinterpret_cast<const char*>(text), static_cast<std::size_t>(sqlite3_value_bytes(cell))};
}

}  // namespace

Statement::Statement(sqlite3* connection, const std::string& sql)
    : connection_(connection), handle_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* prepared = nullptr;
  check(sqlite3_prepare_v2(connection, sql.c_str(), -1, &prepared, nullptr));
  handle_.reset(prepared);
}

void Statement::restart(const std::vector<Value>& parameters) {
  sqlite3_reset(handle_.get());  // its result repeats the last step's, which was already thrown
  for (int i = 0; i < std::ssize(parameters); ++i) check(bind_value(handle_.get(), i + 1, parameters[i]));
}

bool Statement::step() {
  const int result = sqlite3_step(handle_.get());
  if (result != SQLITE_ROW && result != SQLITE_DONE) check(result);
  return result == SQLITE_ROW;
}

std::vector<std::string> Statement::column_names() const {
  std::vector<std::string> names(sqlite3_column_count(handle_.get()));
  for (int i = 0; i < std::ssize(names); ++i) {
    const char* name = sqlite3_column_name(handle_.get(), i);
    if (name == nullptr) throw std::bad_alloc();
    names[i] = name;
  }
  return names;
}

void Statement::read(std::vector<Value>& values) const {
  for (int i = 0; i < std::ssize(values); ++i) {
    // SQLite calls this value unprotected, which makes no difference on a connection without a mutex.
    sqlite3_value* cell = sqlite3_column_value(handle_.get(), i);
    switch (sqlite3_value_type(cell)) {
      case SQLITE_NULL: values[i] = {}; break;
      case SQLITE_INTEGER: values[i] = static_cast<std::int64_t>(sqlite3_value_int64(cell)); break;
      default: values[i] = text_in(cell);
    }
  }
}

void Statement::check(int result) const {
  if (result != SQLITE_OK) throw SQLite::Exception(connection_, result);
}

}  // namespace steward::store
