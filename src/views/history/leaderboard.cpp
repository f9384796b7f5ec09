#include "views/history/leaderboard.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/core/prose.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

using std::to_string;

Json text_or_null(const std::string& text) {
  return text.empty() ? Json() : Json(text);
}

}  // namespace

std::string summary_of(const saints::Record& record) {
  std::vector<std::string> seats;
  seats.reserve(record.seats.size());
  for (const saints::Seat& seat : record.seats) {
    seats.push_back(seat.points ? fmt::format("{} {}", seat.name, *seat.points) : seat.name);
  }
  return join(seats, ", ");
}

Json::Object json_of(const saints::Record& record) {
  const auto seat_json = [](const saints::Seat& seat) {
    return Json::Object{{"name", seat.name},
                        {"role", text_or_null(seat.role)},
                        {"colour", text_or_null(seat.colour)},
                        {"dealt", text_or_null(seat.dealt)},
                        {"points", seat.points}};
  };
  return {{"game", record.number},
          {"seed", record.seed ? Json(number(*record.seed)) : Json()},
          {"table", record.table},
          {"players", Json::array_of(record.seats, seat_json)},
          {"winners", saints::winners(record.results())}};
}

Leaderboard leaderboard_of(const std::string& event, const std::vector<saints::Record>& records) {
  Leaderboard board{.title = "SAINTS results: " + event,
                    .standings = saints::standings(records),
                    .game_rows = {{"game", "seed", "players", "winners"}},
                    .recalls_invented_cards = std::ranges::any_of(records, &saints::Record::invented)};
  for (const saints::Record& record : records) {
    board.game_rows.push_back(
        {to_string(record.number), record.seed ? to_string(number(*record.seed)) : "", summary_of(record),
         record.is_scored() ? and_list(saints::winners(record.results())) : "not scored yet"});
    board.game_objects.emplace_back(json_of(record));
  }
  return board;
}

Leaderboard leaderboard_of(const std::string& event, const std::vector<timeline::Record>& records) {
  Leaderboard board{.title = "TIMELINE results: " + event,
                    .standings = timeline::standings(records),
                    .game_rows = {{"game", "player", "seed", "placed", "cards", "hints", "undos", "rules"}},
                    .recalls_invented_cards = std::ranges::any_of(records, &timeline::Record::invented)};
  for (const timeline::Record& game : records) {
    board.game_rows.push_back({to_string(game.number), game.name, to_string(number(game.seed)),
                               to_string(game.placed), to_string(game.cards), to_string(game.hints),
                               to_string(game.undos), game.rules});
    board.game_objects.emplace_back(Json::Object{{"game", game.number},
                                                 {"player", game.name},
                                                 {"seed", number(game.seed)},
                                                 {"stacks", game.stacks},
                                                 {"rules", game.rules},
                                                 {"won", game.is_won()},
                                                 {"placed", game.placed},
                                                 {"cards", game.cards},
                                                 {"moves", game.moves},
                                                 {"hints", game.hints},
                                                 {"undos", game.undos}});
  }
  return board;
}

std::string render(const Leaderboard& board, AsText) {
  const Rows rows = render(board, AsCsv{});
  std::vector<Table::Heading> headings;
  for (std::string name : rows.front()) {
    const bool words = name.starts_with("player") || name == "winners" || name == "rules";
    name.front() = static_cast<char>(name.front() - 'a' + 'A');
    headings.push_back({name, words ? Table::Align::left : Table::Align::right});
  }
  Table table(headings);
  std::for_each(rows.begin() + 1, rows.end(), [&](const auto& row) { table.add(row); });

  return wrap(board.title) + '\n' + (rows.size() > 1 ? table.text() : "No result is recorded yet.\n");
}

Json::Object render(const Leaderboard& board, AsJson) {
  const auto standing_json = [](const history::Standing& standing) {
    return Json::Object{{"rank", standing.rank}, {"player", standing.name},   {"games", standing.games},
                        {"wins", standing.wins}, {"points", standing.points}, {"best", standing.best}};
  };
  return {{"standings", Json::array_of(board.standings, standing_json)}, {"games", board.game_objects}};
}

Rows render(const Leaderboard& board, AsCsv) {
  if (board.shows == Leaderboard::Shows::games) return board.game_rows;
  Rows rows{{"rank", "player", "games", "wins", "points", "best"}};
  for (const auto& [rank, name, games, wins, points, best] : board.standings) {
    rows.push_back(
        {to_string(rank), name, to_string(games), to_string(wins), to_string(points), to_string(best)});
  }
  return rows;
}

}  // namespace steward::views
