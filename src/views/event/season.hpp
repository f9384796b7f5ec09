#pragma once

#include "base/table.hpp"
#include "tournament/ranking/season.hpp"
#include "views/view.hpp"

namespace steward::views {

// Its own, or else "Season of 8 events", with the game and the division where they were chosen.
std::string season_title(const tournament::Season& season);
// "6 March 2027 to 24 April 2027".
std::string season_days(const tournament::Season& season);
// Whether each of its events is finished.
bool is_over(const tournament::Season& season);
// What counts, and what is left out.
std::vector<std::string> season_notes(const tournament::Season& season);
Diagnostics season_warnings(const tournament::Season& season);

// For people to read: each event has a numbered column, which the key explains.
Table season_table(const tournament::Season& season);
Table season_key(const tournament::Season& season);
std::vector<std::string> season_table_notes(const tournament::Season& season);

std::string render(const tournament::Season& season, const AsText& style);
void render(const tournament::Season& season, const AsJson& out);
// Each event has a column too, where JSON has `results`.
Table render(const tournament::Season& season, AsTable);

}  // namespace steward::views
