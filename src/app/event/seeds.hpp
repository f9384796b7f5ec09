// The ways to seed players.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/event/scope.hpp"

namespace steward::app {

// The first named in each division is its seed 1.
views::Receipt seed_players(const Scope& scope, const std::vector<std::string>& players);

// These are for one division, or for all that can still be seeded. Players are matched by their whole name.
views::Receipt seed_from_event(const Scope& scope, const std::optional<std::string>& division,
                               const std::string& earlier);
views::Receipt seed_from_season(const Scope& scope, const std::optional<std::string>& division);
views::Receipt clear_seeds(const Scope& scope, const std::optional<std::string>& division);

}  // namespace steward::app
