// Cards of any game, as `catalog show` finds them.
#pragma once

#include <string>
#include <vector>

#include "rules/core/card_schema.hpp"
#include "views/view.hpp"

namespace steward::views {

struct FoundCard {
  Game game = Game::revival;
  CardRecord card;
  std::vector<std::string> listed_on;  // the cards that name it
  std::vector<std::string> restrictions;
};

struct CardLookup {
  enum class Detail { line, page };

  std::vector<FoundCard> cards;
  Detail detail = Detail::line;
};

// Returns each field that any printing of the card has, with its values, followed by the cards that list this
// one and by its restrictions.
Facts facts_of(const FoundCard& found);
// Returns a field's values as the JSON type that suits its kind: a number, a boolean, a string or an array.
Json value_json(const std::vector<std::string>& values, FieldSchema::Kind kind);

std::string render(const CardLookup& lookup, const AsText&);
void render(const CardLookup& lookup, const AsJson& out);
Table render(const CardLookup& lookup, AsTable);

}  // namespace steward::views
