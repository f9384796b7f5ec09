#include "views/event/history.hpp"

#include "views/json.hpp"
#include "views/table.hpp"

namespace steward::views {

std::string render(const History& history, const AsText&) {
  Table table({right("No."), right("When"), {"Change"}});
  for (const History::Entry& entry : history.entries) {
    table.add({std::to_string(entry.number), entry.local_time,
               entry.summary + (entry.was.empty() ? "" : " (was: " + entry.was + ")") +
                   (entry.undone ? " [undone]" : "")});
  }
  return laid_out(table);
}

void render(const History& history, const AsJson& out) {
  const auto entry_json = [](const History::Entry& entry) {
    return Json{{"number", entry.number},    {"time", entry.time},     {"summary", entry.summary},
                {"was", or_null(entry.was)}, {"undoes", entry.undoes}, {"undone", entry.undone}};
  };
  out.add({{"event", history.event}, {"history", array_of(history.entries, entry_json)}});
}

Table render(const History& history, AsTable) {
  Table table = Table::with_columns({"number", "time", "summary", "was", "undoes", "undone"});
  for (const History::Entry& entry : history.entries) {
    table.add({entry.number, entry.time, entry.summary, entry.was, entry.undoes, entry.undone});
  }
  return table;
}

}  // namespace steward::views
