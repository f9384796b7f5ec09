#pragma once

#include "base/table.hpp"
#include "tournament/ranking/season.hpp"
#include "views/view.hpp"

namespace steward::views {

// Returns the season's given title, or else one such as "Season of 8 events". A chosen division is appended,
// and the default title also names any game other than Rise of Revival.
std::string season_title(const tournament::Season& season);
// Returns that title, followed by the division if the season has several tables.
std::string table_title(const tournament::Season& season, const std::string& division);
// Returns a result's points, in brackets if they do not count.
std::string points_text(const tournament::SeasonResult& result);
// Returns the season's dates, such as "6 March 2027 to 24 April 2027".
std::string season_days(const tournament::Season& season);
// Returns whether every event of the season is finished.
bool is_over(const tournament::Season& season);
// Returns notes on which results count and which are left out.
std::vector<std::string> season_notes(const tournament::Season& season);
Diagnostics season_warnings(const tournament::Season& season);

// Returns the ranking for the screen or for paper. Events are shown by number, which `season_key` explains.
Table season_table(const tournament::Season& season, const tournament::SeasonTable& ranking);
Table season_key(const tournament::Season& season);
std::vector<std::string> season_table_notes(const tournament::Season& season);

std::string render(const tournament::Season& season, const AsText& style);
void render(const tournament::Season& season, const AsJson& out);
// The table has a column for each event, in place of the JSON member `results`.
Table render(const tournament::Season& season, AsTable);

}  // namespace steward::views
