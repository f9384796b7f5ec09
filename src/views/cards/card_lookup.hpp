// Cards of any game, as `catalog show` finds them.
#pragma once

#include <string>
#include <vector>

#include "rules/core/card_record.hpp"
#include "views/view.hpp"

namespace steward::views {

struct FoundCard {
  Game game = Game::revival;
  CardRecord card;
  std::vector<std::string> listed_on;  // the cards that name it
};

struct CardLookup {
  enum class Detail { line, page };

  std::vector<FoundCard> cards;
  Detail detail = Detail::line;
};

std::string render(const CardLookup& lookup, const AsText&);
void render(const CardLookup& lookup, const AsJson& out);
Table render(const CardLookup& lookup, AsTable);

}  // namespace steward::views
