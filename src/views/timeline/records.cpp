#include "views/timeline/records.hpp"

#include <algorithm>

#include "views/json.hpp"

namespace steward::views {

Leaderboard leaderboard_of(const std::string& event, const std::vector<timeline::Record>& records) {
  using std::to_string;
  Leaderboard board{.title = "TIMELINE results: " + event,
                    .standings = timeline::standings(records),
                    .game_rows = {{"game", "player", "seed", "placed", "cards", "hints", "undos", "rules"}},
                    .recalls_invented_cards = std::ranges::any_of(records, &timeline::Record::invented)};
  Json objects = Json::array();
  for (const timeline::Record& game : records) {
    board.game_rows.push_back({to_string(game.number), game.name, to_string(number(game.seed)),
                               to_string(game.placed), to_string(game.cards), to_string(game.hints),
                               to_string(game.undos), game.rules});
    objects.emplace_back(Json{{"game", game.number},
                              {"player", game.name},
                              {"seed", game.seed},
                              {"stacks", game.stacks},
                              {"rules", game.rules},
                              {"won", game.is_won()},
                              {"placed", game.placed},
                              {"cards", game.cards},
                              {"moves", game.moves},
                              {"hints", game.hints},
                              {"undos", game.undos}});
  }
  board.game_objects = json_part(std::move(objects));
  return board;
}

}  // namespace steward::views
