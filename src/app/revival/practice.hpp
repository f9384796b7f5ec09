// A match between a person and the computer, through the same referee as any other.
#pragma once

#include <optional>

#include "app/dialogue.hpp"
#include "app/revival/playable.hpp"
#include "views/revival/match.hpp"

namespace steward::app {

// A side that has no list gets a deck by the rulebook's recipe. The person has the first seat.
views::ResolvedSheet practise(const revival::BySeat<std::optional<formats::TableFile>>& lists,
                              const Analysis& setting, Seed seed, const Dialogue& dialogue);

}  // namespace steward::app
