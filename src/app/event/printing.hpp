// What goes on each kind of printout. Printing only reads.
#pragma once

#include <optional>
#include <string>

#include "app/event/dealer.hpp"
#include "app/event/overview.hpp"
#include "tournament/ranking/season.hpp"
#include "views/event/group_table.hpp"
#include "views/made_file.hpp"

namespace steward::app {

views::MadeFile print_pairings(const Scope& scope, const Selection& selection);
views::MadeFile print_slips(const Scope& scope, const Selection& selection, const Dealer& dealer);
views::MadeFile print_standings(const Scope& scope, const Selection& selection);
views::MadeFile print_bracket(const Scope& scope, const Selection& selection);
views::MadeFile print_cross_table(const Scope& scope, const Selection& selection);
views::MadeFile print_checklist(const Scope& scope, const Selection& selection);
views::MadeFile print_certificates(const Scope& scope, const Selection& selection, std::optional<int> top);

views::MadeFile print_season(const tournament::Season& season);
views::MadeFile print_groups(const views::GroupTable& table);
views::MadeFile print_certificates(const tournament::Season& season, std::optional<int> top);
views::MadeFile print_certificates(const views::GroupTable& table, std::optional<int> top);

// Pairings and slips; for round 1 also the deck checklist and the rules, and later the standings or bracket.
views::MadeFile print_packet(const Scope& scope, const Selection& selection, const Dealer& dealer);

enum class OnBoard { pairings, standings };
inline constexpr auto board_contents = keywords<OnBoard>("pairings", "standings");

// By default, pairings while a table is open and standings otherwise.
views::MadeFile print_board(const Scope& scope, const Selection& selection, std::optional<OnBoard> content,
                            int seconds_per_page);

}  // namespace steward::app
