#include "views/event/season.hpp"

#include <fmt/format.h>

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
  return ink(Ink::bold, "Season of " + counted(season.events(), "event")) + '\n' + laid_out(table) +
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

Table render(const tournament::Season& season, AsTable) {
  Table table = Table::with_columns({"rank", "player", "points", "wins", "losses", "draws", "events"});
  for (const SeasonEntry& entry : season.ranking()) {
    table.add({entry.rank, entry.name, entry.points, entry.wins, entry.losses, entry.draws, entry.events});
  }
  return table;
}

}  // namespace steward::views
