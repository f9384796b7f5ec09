#include "views/event/history.hpp"

#include "views/table.hpp"

namespace steward::views {

std::string render(const History& history, const AsText&) {
  Table table({right("No."), right("When"), {"Change"}});
  for (const History::Entry& entry : history.entries) {
    table.add({std::to_string(entry.number), entry.local_time,
               entry.summary + (entry.was.empty() ? "" : " (was: " + entry.was + ")") +
                   (entry.undone ? " [undone]" : "")});
  }
  return table.text();
}

Json::Object render(const History& history, AsJson) {
  const auto entry_json = [](const History::Entry& entry) {
    return Json::Object{{"number", entry.number},   {"time", entry.time},
                        {"summary", entry.summary}, {"was", Json::or_null(entry.was)},
                        {"undoes", entry.undoes},   {"undone", entry.undone}};
  };
  return {{"event", history.event}, {"history", Json::array_of(history.entries, entry_json)}};
}

Rows render(const History& history, AsCsv) {
  Rows rows{{"number", "time", "summary", "was", "undoes", "undone"}};
  for (const History::Entry& entry : history.entries) {
    rows.push_back({std::to_string(entry.number), entry.time, entry.summary, entry.was,
                    entry.undoes ? std::to_string(*entry.undoes) : "", entry.undone ? "true" : "false"});
  }
  return rows;
}

}  // namespace steward::views
