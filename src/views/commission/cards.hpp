// Face-down cards. A view never holds a name that it may not show, so no medium can leak one.
#pragma once

#include <string>
#include <vector>

#include "rules/commission/catalog.hpp"
#include "views/json.hpp"

namespace steward::views {

enum class FaceDown { hidden, revealed };

// Top first. A card that is hidden, or that nobody has seen, has no name.
using ShownPile = std::vector<std::optional<std::string>>;

ShownPile shown(const commission::Pile& pile, const commission::Catalog& catalog, FaceDown face_down);

// "3 face down", "Gossip, Pride" or "Gossip, 2 face down".
std::string pile_text(const ShownPile& pile);
// A nameless card is null.
Json pile_json(const ShownPile& pile);

}  // namespace steward::views
