#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/change.hpp"

namespace steward::store {

struct HistoryEntry {
  int number = 0;
  std::string time;        // UTC, ISO 8601
  std::string local_time;  // "2026-03-07 10:15"
  Description description;
  std::optional<int> undoes;
  bool undone = false;
};

// Oldest first.
std::vector<HistoryEntry> read_history(Database& database, EventId event);

// Takes back the newest change that is neither an undo nor undone, and returns it.
std::optional<HistoryEntry> undo_last(Database& database, EventId event);

}  // namespace steward::store
