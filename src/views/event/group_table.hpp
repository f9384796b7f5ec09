#pragma once

#include "tournament/ranking/group_standings.hpp"
#include "tournament/ranking/season.hpp"
#include "tournament/ranking/team_standings.hpp"
#include "views/event/standings.hpp"

namespace steward::views {

// The groups' standings, in an event or in a season.
struct GroupTable {
  std::string title;
  std::string subject;  // the event's name, or the season's title
  std::string date;
  events::EventGame game{};
  bool is_final = false;
  std::vector<tournament::GroupStanding> rows;
  std::vector<std::string> notes;
  Diagnostics diagnostics;
  std::vector<tournament::TeamStanding> teams;  // In a team event, this has one for each row.
};

// These return the group standings. With `best`, only that many of each group's best players count.
GroupTable group_table(const Standings& standings, std::optional<int> best);
GroupTable group_table(const tournament::Season& season, std::optional<int> best);

// Returns the standings as a table for the screen or for paper.
Table group_rows(const GroupTable& table);

std::string render(const GroupTable& table, const AsText& style);
void render(const GroupTable& table, const AsJson& out);
Table render(const GroupTable& table, AsTable);

}  // namespace steward::views
