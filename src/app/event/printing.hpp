// What goes on each kind of printout. Printing only reads.
#pragma once

#include <optional>
#include <string>

#include "app/event/dealer.hpp"
#include "app/event/overview.hpp"
#include "tournament/ranking/season.hpp"
#include "views/event/group_table.hpp"
#include "views/made_file.hpp"
#include "views/print/event_pages.hpp"

namespace steward::app {

views::MadeFile print_pairings(const Scope& scope, const Selection& selection);
views::MadeFile print_slips(const Scope& scope, const Selection& selection, const Dealer& dealer,
                            views::Slips kind);
views::MadeFile print_standings(const Scope& scope, const Selection& selection);
views::MadeFile print_bracket(const Scope& scope, const Selection& selection);
views::MadeFile print_cross_table(const Scope& scope, const Selection& selection);
views::MadeFile print_sign_in(const Scope& scope, const Selection& selection);
views::MadeFile print_checklist(const Scope& scope, const Selection& selection);
// In these, `awards.only` is as it was typed.
views::MadeFile print_certificates(const Scope& scope, const Selection& selection, views::Awards awards);

views::MadeFile print_season(const tournament::Season& season);
views::MadeFile print_groups(const views::GroupTable& table);
views::MadeFile print_certificates(tournament::Season season, NameStyle names, views::Awards awards);
views::MadeFile print_certificates(const views::GroupTable& table, const views::Awards& awards);

// Pairings and slips; for round 1 also the deck checklist and the rules, and later the standings or bracket.
// A brief one has only the pairings and slips.
enum class Packet { whole, brief };
views::MadeFile print_packet(const Scope& scope, const Selection& selection, const Dealer& dealer,
                             Packet packet, views::Slips kind);

enum class OnBoard { pairings, standings };
inline constexpr auto board_contents = keywords<OnBoard>("pairings", "standings");

// By default, pairings while a table is open and standings otherwise.
views::MadeFile print_board(const Scope& scope, const Selection& selection, std::optional<OnBoard> content,
                            int seconds_per_page);

}  // namespace steward::app
