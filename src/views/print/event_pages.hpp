// The printed pages of an event.
#pragma once

#include <optional>

#include "tournament/ranking/doubts.hpp"
#include "views/event/group_table.hpp"
#include "views/event/pairings.hpp"
#include "views/event/players.hpp"
#include "views/event/season.hpp"
#include "views/event/standings.hpp"
#include "views/print/html.hpp"

namespace steward::views {

Pages pairings_by_table(const Pairings& pairings);
// Returns the pairings sorted by player, so that each match is listed under each of its players.
Pages pairings_by_name(const Pairings& pairings);
// A simple slip has only the winner of each game, to circle.
enum class Slips { with_working, simple };
Pages slips(const Pairings& pairings, Slips kind);
// Returns the slips for the games that are played at tables, with the set-up and room for the result. `slips`
// calls this for those games.
Pages table_slips(const Pairings& pairings);

Pages standings_pages(const Standings& standings);
// Returns the page for parents: the winners, the bracket, the church cup, and everyone else by name. There is
// none before the first result.
Pages results_page(const Standings& standings);

Pages group_pages(const GroupTable& table);
Pages season_pages(const tournament::Season& season);

// Selects who gets a certificate. By default, everyone who played gets one.
struct Awards {
  std::optional<int> top;           // only those with this rank or better
  std::optional<std::string> only;  // only this name, spelt as in the ranking
  std::optional<int> placed;        // how many ranks are named on their certificates
  std::optional<std::string> title;
  std::optional<std::string> signer;
  std::optional<std::string> logo;  // a picture, as a data URL

  int places() const { return placed.value_or(top.value_or(tournament::usual_prizes)); }
};
Pages certificates(const Standings& standings, const Awards& awards);
Pages certificates(const tournament::Season& season, const Awards& awards);
Pages certificates(const GroupTable& table, const Awards& awards);

// These return no pages until the division has a bracket or a round robin, respectively.
Pages bracket_pages(const tournament::Event& event, tournament::DivisionId division);
Pages cross_tables(const tournament::Event& event, tournament::DivisionId division);

Pages deck_checklist(const PlayerList& list);

// Returns the list on which players are ticked off at the door.
Pages sign_in(const PlayerList& list);

}  // namespace steward::views
