// Face-down cards. A view never holds a name that it may not show, so no medium can leak one.
#pragma once

#include <string>
#include <vector>

#include "rules/commission/catalog.hpp"
#include "views/view.hpp"

namespace steward::views {

enum class FaceDown { hidden, revealed };

// Top first. A card that is hidden, or that nobody has seen, has no name.
using ShownPile = std::vector<std::optional<std::string>>;

ShownPile shown(const commission::Pile& pile, const commission::Catalog& catalog, FaceDown face_down);

struct ShownDeck {
  std::string key;    // "world"
  std::string title;  // "World Deck"
  ShownPile cards;
};

std::vector<ShownDeck> shown_decks(const commission::Pile& events, const commission::Pile& world,
                                   const commission::Pile& blessings, const commission::Pile& troubles,
                                   const commission::Catalog& catalog, FaceDown face_down);

// A wrapped line, with a number or nothing in its margin.
std::string numbered_line(std::string_view number, std::string_view text);

// "3 face down", "Gossip, Pride" or "Gossip, 2 face down".
std::string pile_text(const ShownPile& pile);
// A nameless card is null.
Json pile_json(const ShownPile& pile);

}  // namespace steward::views
