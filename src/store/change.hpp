// A Change is the only way to write an event's rows. It journals each row's old content, which is all that
// history and undo need. Foreign keys are checked at once, so put parents before children, and erase children
// first.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/database.hpp"

namespace steward::store {

struct Cell {
  std::string_view column;
  Value value;
};
// The cells of one row. They never include event_id, which the Change adds.
using Cells = std::vector<Cell>;

// Marks the kinds of change that other commands need to find again in the history.
enum class ChangeKind { other, upgrade };
inline constexpr auto change_kinds = keywords<ChangeKind>("other", "upgrade");

struct Description {
  std::string summary;  // "Round 2, table 3: Ann 2-1 Ben"
  std::string was;      // The old value, if there was one.
  ChangeKind kind = ChangeKind::other;
};

// Numbers the commands that have changed a database, in one sequence for all of its events.
enum class CommandNumber : std::int64_t {};

inline Value value_of(CommandNumber command) {
  return static_cast<std::int64_t>(command);
}

CommandNumber next_command(Database& database);

// What one command does to one event. A command that changes several events gives each Change the same
// number, and `undo` then takes them back together.
class Change {
 public:
  Change(Database& database, EventId event, CommandNumber command)
      : database_(database), event_(event), command_(command) {}

  // Inserts a whole row, or replaces the one with the same primary key.
  void put(std::string_view table, const Cells& row);
  // Like put, but quicker, for a row that is known not to exist yet.
  void add(std::string_view table, const Cells& row);
  // Erases the row with this primary key, if there is one.
  void erase(std::string_view table, const Cells& key);

  Database& database() { return database_; }
  EventId event() const { return event_; }
  bool empty() const { return steps_ == 0; }
  // Stores the description in the history, unless the change is empty and undoes nothing. The caller then
  // commits the database.
  void describe(const Description& description, std::optional<int> undoes = std::nullopt);

 private:
  struct Shape {
    std::vector<std::string> key;  // the primary key's columns, without event_id
    std::string select_old;
    std::string journal_key;  // takes the key, and then the numbers of the change and of the step
    std::string erase;
    // The columns that were last put, and the cached statement for them. They seldom differ between rows.
    std::vector<std::string> put_columns;
    std::string upsert;
  };

  Shape& shape_of(std::string_view table);
  std::vector<Value> key_values(const Shape& shape, const Cells& row) const;
  void write(std::string_view table, Shape& shape, const Cells& row);
  void start_history_entry();
  void journal_old_row(std::string_view table, Value old_row);

  Database& database_;
  EventId event_;
  CommandNumber command_;
  int number_ = 0;
  int steps_ = 0;
  std::map<std::string, Shape, std::less<>> shapes_;
};

}  // namespace steward::store
