#include "rules/timeline/record.hpp"

#include <fmt/format.h>

#include "base/error.hpp"

namespace steward::timeline {

Record completed(Record record) {
  if (!record.cards) return record;
  record.placed = record.placed.value_or(*record.cards);
  if (record.placed > record.cards || (record.won && record.placed != record.cards)) {
    throw refused("impossible-result",
                  fmt::format("a game of {} cards cannot be {} with {} placed", *record.cards,
                              record.won ? "won" : "left", *record.placed),
                  "count them again");
  }
  record.won = record.placed == record.cards;
  return record;
}

}  // namespace steward::timeline
