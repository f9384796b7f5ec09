#include "views/history/leaderboard.hpp"

#include <algorithm>

#include "base/prose.hpp"
#include "views/json.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {

std::string render(const Leaderboard& board, const AsText&) {
  const Rows rows = render(board, AsCsv{});
  std::vector<Table::Heading> headings;
  for (const std::string& name : rows.front()) {
    const bool words = name.starts_with("player") || name == "winners" || name == "rules";
    headings.push_back({capitalised(name), words ? Table::Align::left : Table::Align::right});
  }
  Table table(headings);
  std::for_each(rows.begin() + 1, rows.end(), [&](const auto& row) { table.add(row); });

  return wrap(board.title) + '\n' + (rows.size() > 1 ? table.text() : "No result is recorded yet.\n");
}

void render(const Leaderboard& board, const AsJson& out) {
  const auto standing_json = [](const history::Standing& standing) {
    return Json{{"rank", standing.rank}, {"player", standing.name},   {"games", standing.games},
                {"wins", standing.wins}, {"points", standing.points}, {"best", standing.best}};
  };
  out.add({{"standings", array_of(board.standings, standing_json)}, {"games", *board.game_objects}});
}

Rows render(const Leaderboard& board, AsCsv) {
  using std::to_string;
  if (board.shows == Leaderboard::Shows::games) return board.game_rows;
  Rows rows{{"rank", "player", "games", "wins", "points", "best"}};
  for (const auto& [rank, name, games, wins, points, best] : board.standings) {
    rows.push_back(
        {to_string(rank), name, to_string(games), to_string(wins), to_string(points), to_string(best)});
  }
  return rows;
}

}  // namespace steward::views
