#include "views/history/leaderboard.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "views/json.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {

std::string render(const Leaderboard& board, const AsText&) {
  const Table plain = render(board, AsTable{});
  Table table(mapped(plain.headings(), [](const Table::Heading& heading) {
    const bool words =
        heading.text.starts_with("player") || heading.text == "winners" || heading.text == "rules";
    return Table::Heading{capitalised(heading.text), words ? Table::Align::left : Table::Align::right};
  }));
  for (const Table::Row& row : plain.rows()) table.add(row);
  return wrap(board.title) + '\n' + (table.rows().empty() ? "No result is recorded yet.\n" : laid_out(table));
}

void render(const Leaderboard& board, const AsJson& out) {
  const auto standing_json = [](const history::Standing& standing) {
    return Json{{"rank", standing.rank},      {"player", standing.name},   {"games", standing.games},
                {"wins", standing.wins},      {"points", standing.points}, {"best", standing.best},
                {"losses", standing.losses()}};
  };
  out.add({{"standings", array_of(board.standings, standing_json)}, {"games", *board.game_objects}});
}

Table render(const Leaderboard& board, AsTable) {
  if (board.shows == Leaderboard::Shows::games) return board.game_rows;
  Table table = Table::with_columns({"rank", "player", "games", "wins", "points", "best", "losses"});
  for (const history::Standing& row : board.standings)
    table.add({row.rank, row.name, row.games, row.wins, row.points, row.best, row.losses()});
  return table;
}

std::optional<std::string> date_text(std::optional<Date> date) {
  return date ? std::optional(to_string(*date)) : std::nullopt;
}

}  // namespace steward::views
