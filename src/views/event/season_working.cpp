#include "views/event/season_working.hpp"

#include <vector>

#include <fmt/format.h>

#include "base/prose.hpp"
#include "views/columns.hpp"
#include "views/event/season.hpp"
#include "views/json.hpp"
#include "views/receipt.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

using namespace tournament;

struct Night {
  const SeasonEvent* event;
  const SeasonEntry* entry;
  SeasonResult result;
};

// A player who has moved up has an entry in two tables.
std::vector<const SeasonEntry*> entries_of(const SeasonWorking& working) {
  std::vector<const SeasonEntry*> own;
  for (const SeasonTable& table : working.season.tables) {
    for (const SeasonEntry& entry : table.entries) {
      if (entry.identity.person == working.person) own.push_back(&entry);
    }
  }
  return own;
}

std::vector<Night> nights_of(const SeasonWorking& working) {
  std::vector<Night> nights;
  for (const SeasonEntry* entry : entries_of(working)) {
    for (const SeasonResult& result : entry->results)
      nights.push_back({&working.season.events[result.event], entry, result});
  }
  return nights;
}

Columns<Night> night_columns() {
  return {{"event", [](const Night& night) { return night.event->name; }},
          {"date", [](const Night& night) { return to_string(night.event->date); }},
          {"division", [](const Night& night) { return night.entry->division; }},
          {"group", [](const Night& night) { return unless_empty(night.result.group); }},
          {"place", [](const Night& night) { return night.result.place; }},
          {"players", [](const Night& night) { return night.result.field; }},
          {"points", [](const Night& night) { return night.result.points; }},
          {"counted", [](const Night& night) { return night.result.counted; }}};
}

}  // namespace

std::string render(const SeasonWorking& working, const AsText&) {
  std::string text;
  for (const SeasonEntry* entry : entries_of(working)) {
    Table table({{"Date"}, {"Event"}, {"Group"}, right("Place"), right("Pts")});
    for (const SeasonResult& result : entry->results) {
      const SeasonEvent& event = working.season.events[result.event];
      table.add({to_string(event.date), event.name, result.group,
                 fmt::format("{} of {}", result.place, result.field), points_text(result)});
    }
    text += ink(Ink::bold,
                wrap(fmt::format("{}: {} has rank {}, with {}", table_title(working.season, entry->division),
                                 entry->name, entry->rank, counted(entry->points, "point")))) +
            '\n' + laid_out(table) + '\n';
  }
  return text + paragraphs(season_table_notes(working.season));
}

void render(const SeasonWorking& working, const AsJson& out) {
  const auto rank_json = [](const SeasonEntry* entry) {
    return Json{{"division", entry->division}, {"rank", entry->rank}, {"points", entry->points}};
  };
  const std::vector<const SeasonEntry*> entries = entries_of(working);
  out.add({{"player", entries.front()->name},
           {"standings", array_of(entries, rank_json)},
           {"results", objects_of(render(working, AsTable{}))}});
}

Table render(const SeasonWorking& working, AsTable) {
  return table_of(nights_of(working), night_columns());
}

}  // namespace steward::views
