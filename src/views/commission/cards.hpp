// Piles of cards that may be face down. A view never holds the name of a card that it may not show, so no
// output format can leak one.
#pragma once

#include <string>
#include <vector>

#include "rules/commission/catalog.hpp"
#include "views/view.hpp"

namespace steward::views {

enum class FaceDown { hidden, revealed };

// The card names of a pile, top first. A card that is hidden, or that nobody has seen, has no name.
using ShownPile = std::vector<std::optional<std::string>>;

ShownPile shown(const commission::Pile& pile, const commission::Catalog& catalog, FaceDown face_down);

struct ShownDeck {
  std::string key;    // the name in JSON, such as "world"
  std::string title;  // "World Deck"
  ShownPile cards;
};

std::vector<ShownDeck> shown_decks(const commission::Pile& events, const commission::Pile& world,
                                   const commission::Pile& blessings, const commission::Pile& troubles,
                                   const commission::Catalog& catalog, FaceDown face_down);

// Returns the text, wrapped, with `number` in its left margin. The number may be empty.
std::string numbered_line(std::string_view number, std::string_view text);

// Returns text such as "3 face down", "Gossip, Pride" or "Gossip, 2 face down".
std::string pile_text(const ShownPile& pile);
// Returns an array of the card names, with null for a card that has none.
Json pile_json(const ShownPile& pile);

}  // namespace steward::views
