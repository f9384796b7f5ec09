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

// Each field that any printing has, with its values; then what the other cards say of this one.
Facts facts_of(const FoundCard& found);
// A field's values as JSON of their own kind: a number, a truth value, a text or a list.
Json value_json(const std::vector<std::string>& values, FieldSchema::Kind kind);

std::string render(const CardLookup& lookup, const AsText&);
void render(const CardLookup& lookup, const AsJson& out);
Table render(const CardLookup& lookup, AsTable);

}  // namespace steward::views
