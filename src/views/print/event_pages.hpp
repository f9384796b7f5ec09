// The pages of an event.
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
// A simple slip has only the winner of each game, to circle.
enum class Slips { with_working, simple };
Pages slips(const Pairings& pairings, Slips kind);
// What `slips` gives for the games that are played at tables: the set-up, and room for the result.
Pages table_slips(const Pairings& pairings);

Pages standings_pages(const Standings& standings, Figures figures = Figures::all);
Pages group_pages(const GroupTable& table);
Pages season_pages(const tournament::Season& season);

// Who gets one: by default everyone who played.
struct Awards {
  std::optional<int> top;           // only those ranked so, or better
  std::optional<std::string> only;  // one name, as the ranking has it
};
Pages certificates(const Standings& standings, const Awards& awards);
Pages certificates(const tournament::Season& season, const Awards& awards);
Pages certificates(const GroupTable& table, const Awards& awards);

// Each is empty until the division has such a round.
Pages bracket_pages(const tournament::Event& event, tournament::DivisionId division);
Pages cross_tables(const tournament::Event& event, tournament::DivisionId division);

Pages deck_checklist(const PlayerList& list);

// The list for the door.
Pages sign_in(const PlayerList& list);

}  // namespace steward::views
