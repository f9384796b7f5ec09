#include "rules/games.hpp"

#include "rules/commission/card_schema.hpp"
#include "rules/history/card_schema.hpp"
#include "rules/revival/card_schema.hpp"

namespace steward {

const GameSchema& schema_of(Game game) {
  if (game == Game::revival) return revival::card_schema();
  return game == Game::commission ? commission::card_schema() : history::card_schema();
}

std::string_view title_of(Game game) {
  return keywords<Game>("Rise of Revival", "The Great Commission", "Church History Cards")[game];
}

}  // namespace steward
