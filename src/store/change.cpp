#include "store/change.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "store/failure.hpp"

namespace steward::store {
namespace {

// Quotes a name for SQL. Undo reads table and column names from the file, so they cannot be trusted.
std::string identifier(std::string_view name) {
  return '"' + replace_all(name, "\"", "\"\"") + '"';
}
std::string literal(std::string_view name) {
  return '\'' + replace_all(name, "'", "''") + '\'';
}

// Returns the SQL that inserts or updates a row. Key columns are left out of the update, because setting a
// key, even to its old value, makes SQLite search every table that refers to it.
std::string upsert(EventId event, std::string_view table, const std::vector<std::string>& key,
                   const Cells& row) {
  std::string columns = "event_id";
  std::string values = std::to_string(static_cast<std::int64_t>(event));
  std::string updates;
  for (const Cell& cell : row) {
    const std::string column = identifier(cell.column);
    columns += ", " + column;
    values += ", ?";
    if (std::ranges::count(key, cell.column) == 0)
      updates += fmt::format("{0}{1} = excluded.{1}", updates.empty() ? "" : ", ", column);
  }
  return fmt::format("INSERT INTO {} ({}) VALUES ({}) ON CONFLICT DO UPDATE SET {}", identifier(table),
                     columns, values, updates);
}

}  // namespace

CommandNumber next_command(Database& database) {
  // Barriers are counted too: deleting an event may have removed the newest history entries, but it leaves a
  // barrier with a higher number.
  return CommandNumber{database
                           .value("SELECT max((SELECT coalesce(max(command), 0) FROM history), (SELECT "
                                  "coalesce(max(command), 0) FROM undo_barriers)) + 1")
                           .as_int64()};
}

Change::Shape& Change::shape_of(std::string_view table) {
  if (const auto known = shapes_.find(table); known != shapes_.end()) return known->second;

  Shape shape;
  std::vector<std::string> all;
  std::vector<std::string> key;
  std::string where = "event_id = ?1";
  for (const Row& column : database_.rows(fmt::format("PRAGMA table_info({})", identifier(table)))) {
    const std::string& name = column["name"].as_text();
    if (name == "event_id") continue;
    all.push_back(fmt::format("{}, {}", literal(name), identifier(name)));
    if (!column["pk"].as_bool()) continue;
    shape.key.push_back(name);
    key.push_back(fmt::format("{}, ?{}", literal(name), shape.key.size() + 1));
    where += fmt::format(" AND {} = ?{}", identifier(name), shape.key.size() + 1);
  }
  if (all.empty()) throw damaged(fmt::format("there is no table {}", table));
  shape.select_old =
      fmt::format("SELECT json_object({}) FROM {} WHERE {}", join(all, ", "), identifier(table), where);
  shape.journal_key = fmt::format("INSERT INTO journal VALUES (?1, ?{}, ?{}, {}, FALSE, json_object({}))",
                                  key.size() + 2, key.size() + 3, literal(table), join(key, ", "));
  shape.erase = fmt::format("DELETE FROM {} WHERE {}", identifier(table), where);
  return shapes_.emplace(table, std::move(shape)).first->second;
}

std::vector<Value> Change::key_values(const Shape& shape, const Cells& row) const {
  std::vector<Value> values;
  values.reserve(shape.key.size() + 3);  // with room for the numbers that `add` appends
  values.push_back(value_of(event_));
  for (const std::string& column : shape.key) {
    const auto cell = std::ranges::find(row, column, &Cell::column);
    if (cell == row.end()) throw damaged("a row has no " + column);
    values.push_back(cell->value);
  }
  return values;
}

void Change::start_history_entry() {
  number_ =
      database_
          .value("SELECT coalesce(max(change), 0) + 1 FROM history WHERE event_id = ?", {value_of(event_)})
          .as_int();
  database_.run(
      "INSERT INTO history (event_id, change, command, time, summary, was) VALUES (?, ?, ?, "
      "strftime('%Y-%m-%dT%H:%M:%SZ'), '', '')",
      {value_of(event_), number_, value_of(command_)});
}

void Change::journal_old_row(std::string_view table, Value old_row) {
  if (empty()) start_history_entry();
  database_.run("INSERT INTO journal VALUES (?, ?, ?, ?, TRUE, ?)",
                {value_of(event_), number_, ++steps_, table, std::move(old_row)});
}

void Change::write(std::string_view table, Shape& shape, const Cells& row) {
  if (!std::ranges::equal(row, shape.put_columns, {}, &Cell::column)) {
    shape.put_columns = mapped(row, [](const Cell& cell) { return std::string(cell.column); });
    shape.upsert = upsert(event_, table, shape.key, row);
  }
  database_.run(shape.upsert, mapped(row, [](const Cell& cell) { return cell.value; }));
}

void Change::add(std::string_view table, const Cells& row) {
  Shape& shape = shape_of(table);
  std::vector<Value> values = key_values(shape, row);
  write(table, shape, row);
  if (empty()) start_history_entry();
  values.insert(values.end(), {number_, ++steps_});
  database_.run(shape.journal_key, values);
}

void Change::put(std::string_view table, const Cells& row) {
  Shape& shape = shape_of(table);
  const std::vector<Value> key = key_values(shape, row);
  Value old_row = database_.value(shape.select_old, key);
  if (old_row.is_null()) return add(table, row);
  write(table, shape, row);
  if (old_row != database_.value(shape.select_old, key)) journal_old_row(table, std::move(old_row));
}

void Change::erase(std::string_view table, const Cells& key) {
  const Shape& shape = shape_of(table);
  const std::vector<Value> values = key_values(shape, key);
  Value old_row = database_.value(shape.select_old, values);
  if (old_row.is_null()) return;
  database_.run(shape.erase, values);
  journal_old_row(table, std::move(old_row));
}

void Change::describe(const Description& description, std::optional<int> undoes) {
  if (empty() && !undoes) return;
  if (empty()) start_history_entry();
  database_.run(
      "UPDATE history SET summary = ?, was = ?, kind = ?, undoes = ? WHERE event_id = ? AND change = ?",
      {description.summary, description.was, change_kinds[description.kind], undoes, value_of(event_),
       number_});
}

}  // namespace steward::store
