#include "views/timeline/records.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "views/json.hpp"

namespace steward::views {

Leaderboard leaderboard_of(const std::string& event, const std::vector<timeline::Record>& records) {
  Leaderboard board{.title = "TIMELINE results: " + event,
                    .standings = timeline::standings(records),
                    .game_rows = Table::with_columns(
                        {"game", "player", "seed", "placed", "cards", "hints", "undos", "rules", "date"}),
                    .recalls_invented_cards = std::ranges::any_of(records, &timeline::Record::invented)};
  Json objects = Json::array();
  for (const timeline::Record& game : records) {
    board.game_rows.add({game.number, game.name, game.seed, game.placed ? Table::Cell(game.placed) : "all",
                         game.cards, game.hints, game.undos, game.rules, date_text(game.date)});
    objects.emplace_back(Json{{"game", game.number},
                              {"player", game.name},
                              {"seed", game.seed},
                              {"stacks", game.stacks},
                              {"rules", game.rules},
                              {"won", game.won},
                              {"placed", game.placed},
                              {"cards", game.cards},
                              {"moves", game.moves},
                              {"hints", game.hints},
                              {"undos", game.undos},
                              {"date", date_text(game.date)}});
  }
  board.game_objects = json_part(std::move(objects));
  return board;
}

}  // namespace steward::views
