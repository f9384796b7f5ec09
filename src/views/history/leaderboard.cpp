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
  // People get one column more than the CSV has.
  const bool by_game = board.shows == Leaderboard::Shows::games;
  const int at = by_game ? 1 : 4;
  auto headings = mapped(plain.headings(), [](const Table::Heading& heading) {
    const bool words =
        heading.text.starts_with("player") || heading.text == "winners" || heading.text == "rules";
    return Table::Heading{capitalised(heading.text), words ? Table::Align::left : Table::Align::right};
  });
  headings.insert(headings.begin() + at, right(by_game ? "Date" : "Losses"));
  Table table(headings);
  for (std::size_t i = 0; i < plain.rows().size(); ++i) {
    Table::Row row = plain.rows()[i];
    row.insert(row.begin() + at,
               by_game ? Table::Cell(date_text(board.game_dates[i])) : board.standings[i].losses());
    table.add(std::move(row));
  }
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
  Table table = Table::with_columns({"rank", "player", "games", "wins", "points", "best"});
  for (const auto& [rank, name, games, wins, points, best] : board.standings) {
    table.add({rank, name, games, wins, points, best});
  }
  return table;
}

std::optional<std::string> date_text(std::optional<Date> date) {
  return date ? std::optional(to_string(*date)) : std::nullopt;
}

}  // namespace steward::views
