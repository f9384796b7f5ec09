#include "views/event/history.hpp"

#include "views/columns.hpp"
#include "views/json.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {

std::string render(const History& history, const AsText&) {
  Table table({right("No."), right("When"), {"Change"}});
  for (const History::Entry& entry : history.entries) {
    table.add({std::to_string(entry.number), entry.local_time,
               entry.summary + (entry.was.empty() ? "" : " (was: " + entry.was + ")") +
                   (entry.undone ? " [undone]" : "")});
  }
  return ink(Ink::bold, wrap(history.event + ": History")) + '\n' + laid_out(table);
}

void render(const History& history, const AsJson& out) {
  out.add({{"event", history.event}, {"history", objects_of(render(history, AsTable{}))}});
}

Table render(const History& history, AsTable) {
  using Entry = History::Entry;
  return table_of(history.entries, {{"number", &Entry::number},
                                    {"time", &Entry::time},
                                    {"summary", &Entry::summary},
                                    {"was", [](const Entry& entry) { return unless_empty(entry.was); }},
                                    {"undoes", &Entry::undoes},
                                    {"undone", &Entry::undone}});
}

}  // namespace steward::views
