#include "views/event/groups.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "tournament/event/groups.hpp"
#include "views/diagnostics.hpp"
#include "views/json.hpp"
#include "views/table.hpp"

namespace steward::views {
namespace {

using namespace tournament;

struct Line {
  std::string key;
  std::string group;
  std::vector<std::string> players;
};

// Returns the groups sorted by name, so that two spellings of one group are next to each other.
std::vector<Line> lines_of(const Event& event) {
  std::vector<Line> lines = mapped(groups_of(event), [&](const Group& group) {
    return Line{in_natural_order(spaced_key(group.name)), group.name,
                mapped(group.players, [&](PlayerId player) { return event[player].name; })};
  });
  std::ranges::stable_sort(lines, {}, &Line::key);
  return lines;
}

}  // namespace

std::string render(const GroupList& list, const AsText& style) {
  Table table({{"Group"}, right("Size"), {"Players"}});
  for (const Line& line : lines_of(list.event))
    table.add({line.group, line.players.size(), join(line.players, ", ")});
  if (table.rows().empty()) return "No player has a group.\n";
  return laid_out(table) + diagnostics_text(lookalike_groups(list.event), style);
}

void render(const GroupList& list, const AsJson& out) {
  const auto json_of = [](const Line& line) { return Json{{"name", line.group}, {"players", line.players}}; };
  out.add({{"event", list.event.name},
           {"groups", array_of(lines_of(list.event), json_of)},
           {"diagnostics", diagnostics_json(lookalike_groups(list.event), out)}});
}

Table render(const GroupList& list, AsTable) {
  Table table = Table::with_columns({"group", "size", "players"});
  for (const Line& line : lines_of(list.event))
    table.add({line.group, line.players.size(), join(line.players, "; ")});
  return table;
}

}  // namespace steward::views
