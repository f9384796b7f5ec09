// The commands that pair a round and set its clock.
#pragma once

#include <optional>
#include <string>

#include "app/event/dealer.hpp"
#include "app/event/overview.hpp"
#include "app/event/scope.hpp"
#include "formats/tables/table_file.hpp"
#include "tournament/operations/rounds.hpp"
#include "views/event/pairings.hpp"

namespace steward::app {

views::Pairings pair_round(const Scope& scope, const std::optional<std::string>& division,
                           const Dealer& dealer = {});
views::Pairings redo_round(const Scope& scope, const Selection& selection, tournament::Results results,
                           const Dealer& dealer = {});
views::Pairings swap_players(const Scope& scope, const std::string& a, const std::string& b,
                             tournament::Results results, const Dealer& dealer = {});
views::Pairings seat_player(const Scope& scope, const std::string& player, int table,
                            const Dealer& dealer = {});
views::Pairings pair_from_file(const Scope& scope, const formats::TablePath& source,
                               tournament::Results results, const Dealer& dealer = {});

// Starts the clock of one division, or of all that are playing. With 0 minutes, it stops the clock.
views::Receipt set_clock(const Scope& scope, int minutes, const std::optional<std::string>& division = {});

}  // namespace steward::app
