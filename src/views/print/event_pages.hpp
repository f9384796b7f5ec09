// The pages of an event. Each kind starts on a new sheet of paper.
#pragma once

#include <optional>

#include "views/event/group_table.hpp"
#include "views/event/pairings.hpp"
#include "views/event/players.hpp"
#include "views/event/season.hpp"
#include "views/event/standings.hpp"
#include "views/print/html.hpp"

namespace steward::views {

Pages pairings_by_table(const Pairings& pairings);
// Each match stands under both names.
Pages pairings_by_name(const Pairings& pairings);
Pages slips(const Pairings& pairings);
// What `slips` gives for the games that are played at tables: the set-up, and room for the result.
Pages table_slips(const Pairings& pairings);

Pages standings_pages(const Standings& standings, Figures figures = Figures::all);
Pages group_pages(const GroupTable& table);
Pages season_pages(const tournament::Season& season);

// For those ranked `top` or better; without it, for everyone who played.
Pages certificates(const Standings& standings, std::optional<int> top);
Pages certificates(const tournament::Season& season, std::optional<int> top);
Pages certificates(const GroupTable& table, std::optional<int> top);
// Each is empty until the division has such a round.
Pages bracket_pages(const tournament::Event& event, tournament::DivisionId division);
Pages cross_tables(const tournament::Event& event, tournament::DivisionId division);

Pages deck_checklist(const PlayerList& list);

}  // namespace steward::views
