#include "tournament/schedule/room.hpp"

#include <map>
#include <set>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/schedule/schedule.hpp"

namespace steward::tournament {

std::string DoubleSeat::sentence() const {
  return fmt::format("{} is seated at {}", name, and_list(tables));
}

std::vector<DoubleSeat> seated_twice(const std::vector<const Event*>& events) {
  std::map<PersonId, DoubleSeat> children;
  for (const Event* event : events) {
    for (const MatchId id : open_matches(*event)) {
      for (const PlayerId seated : (*event)[id].seats) {
        const Player& player = (*event)[seated];
        if (!player.active || player.identity.person == PersonId{}) continue;
        DoubleSeat& child = children[player.identity.person];
        child.name = player.name;
        child.tables.push_back(fmt::format("table {} in {}", *(*event)[id].table, event->name));
      }
    }
  }
  std::vector<DoubleSeat> twice;
  for (const auto& [person, child] : children) {
    if (child.tables.size() > 1) twice.push_back(child);
  }
  return twice;
}

Diagnostics shared_tables(const std::vector<const Event*>& events) {
  // The tables that have finished count too, as the next round needs them again.
  const auto tables_of = [](const Event* event) {
    std::vector<int> tables;
    for (const Division& division : event->divisions) {
      if (event->finished || division.rounds.empty()) continue;
      for (const Match& match : division.rounds.back().matches) {
        if (match.table) tables.push_back(*match.table);
      }
    }
    return tables;
  };
  const auto tables = mapped(events, tables_of);
  int first_free = 1;
  for (const std::vector<int>& own : tables) {
    for (const int table : own) first_free = std::max(first_free, table + 1);
  }
  Diagnostics warnings;
  std::set<int> in_use;
  for (std::size_t i = 0; i < events.size(); ++i) {
    std::vector<int> shared = tables[i];
    std::erase_if(shared, [&](int table) { return !in_use.contains(table); });
    in_use.insert(tables[i].begin(), tables[i].end());
    if (shared.empty()) continue;
    Suggestion renumber = suggest("event set").with("first-table", first_free);
    renumber.event = events[i]->name;
    first_free += static_cast<int>(tables[i].size());
    warnings.warning("shared-tables", {},
                     fmt::format("{} and another event both use {}", events[i]->name, tables_line(shared)),
                     "from its next round on, give it tables of its own with " + renumber);
  }
  return warnings;
}

}  // namespace steward::tournament
