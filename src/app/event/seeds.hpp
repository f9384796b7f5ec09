// The commands that seed players.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/event/scope.hpp"
#include "tournament/ranking/season_terms.hpp"

namespace steward::app {

// Seeds players in the order given: the first one named in each division is its seed 1.
views::Receipt seed_players(const Scope& scope, const std::vector<std::string>& players);

// These three act on the named division, or else on every division that can still be seeded.
views::Receipt seed_from_event(const Scope& scope, const std::optional<std::string>& division,
                               const std::string& earlier);
views::Receipt seed_from_season(const Scope& scope, const std::optional<std::string>& division,
                                const tournament::SeasonTerms& terms);
views::Receipt clear_seeds(const Scope& scope, const std::optional<std::string>& division);

}  // namespace steward::app
