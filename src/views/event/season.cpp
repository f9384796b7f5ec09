#include "views/event/season.hpp"

#include <fmt/core.h>

#include "base/prose.hpp"
#include "views/json.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {

using tournament::SeasonEntry;

std::string render(const tournament::Season& season, const AsText&) {
  Table table({right("Rank"), {"Player"}, right("Pts"), right("W-L-D"), right("Events")});
  for (const SeasonEntry& entry : season.ranking()) {
    table.add({std::to_string(entry.rank), entry.name, std::to_string(entry.points),
               fmt::format("{}-{}-{}", entry.wins, entry.losses, entry.draws), std::to_string(entry.events)});
  }
  const int left_out = season.simulated_left_out();
  return ink(Ink::bold, "Season of " + counted(season.events(), "event")) + '\n' + table.text() +
         (left_out > 0 ? counted(left_out, "simulated result") + " left out.\n" : "");
}

void render(const tournament::Season& season, const AsJson& out) {
  const auto entry_json = [](const SeasonEntry& entry) {
    return Json{{"rank", entry.rank},    {"player", entry.name},   {"points", entry.points},
                {"wins", entry.wins},    {"losses", entry.losses}, {"draws", entry.draws},
                {"events", entry.events}};
  };
  out.add({{"events", season.events()},
           {"simulated_left_out", season.simulated_left_out()},
           {"standings", array_of(season.ranking(), entry_json)}});
}

Rows render(const tournament::Season& season, AsCsv) {
  Rows rows{{"rank", "player", "points", "wins", "losses", "draws", "events"}};
  for (const SeasonEntry& entry : season.ranking()) {
    rows.push_back({std::to_string(entry.rank), entry.name, std::to_string(entry.points),
                    std::to_string(entry.wins), std::to_string(entry.losses), std::to_string(entry.draws),
                    std::to_string(entry.events)});
  }
  return rows;
}

}  // namespace steward::views
