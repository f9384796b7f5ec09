// The `print` commands, which choose the pages of each printout. None of them changes the database.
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
views::MadeFile print_results(const Scope& scope, const Selection& selection);
views::MadeFile print_bracket(const Scope& scope, const Selection& selection);
views::MadeFile print_cross_table(const Scope& scope, const Selection& selection);
views::MadeFile print_sign_in(const Scope& scope, const Selection& selection);
views::MadeFile print_checklist(const Scope& scope, const Selection& selection);
// In the print_certificates overloads, `awards.only` is the name as the user typed it.
views::MadeFile print_certificates(const Scope& scope, const Selection& selection, views::Awards awards);

views::MadeFile print_season(const tournament::Season& season);
views::MadeFile print_groups(const views::GroupTable& table);
views::MadeFile print_certificates(tournament::Season season, NameStyle names, views::Awards awards);
views::MadeFile print_certificates(const views::GroupTable& table, const views::Awards& awards);

// A whole packet has the pairings and slips, plus the deck checklist and the rules in round 1, and the
// standings or the bracket later. A brief packet has only the pairings and slips.
enum class Packet { whole, brief };
views::MadeFile print_packet(const Scope& scope, const Selection& selection, const Dealer& dealer,
                             Packet packet, views::Slips kind);

}  // namespace steward::app
