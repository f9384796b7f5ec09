// What the views of a team event show besides its players.
#pragma once

#include <string>
#include <vector>

#include "base/table.hpp"
#include "tournament/ranking/team_standings.hpp"
#include "views/event/matches.hpp"

namespace steward::views {

// Returns the player's name, which in a team event is followed by the team's: "Ann Lee (Grace)".
std::string name_with_team(const tournament::Event& event, tournament::PlayerId player);

// Returns the running score, up to and including this round: "Grace 11, Calvary 7". With more than two teams,
// it has the boards of each of the round's fixtures. It is empty unless the division has teams.
std::string running_score(const tournament::Event& event, RoundId round);
// Returns, for each player of the round, the running score of their own fixture.
tournament::PerPlayer<std::string> fixture_scores(const tournament::Event& event, RoundId round);

Table teams_table(const std::vector<tournament::TeamStanding>& teams);
// Returns a sentence that says what ranks these teams.
std::string how_teams_rank(const std::vector<tournament::TeamStanding>& teams);

// Returns text such as "11 matches won".
std::string matches_won(const tournament::TeamStanding& team);

}  // namespace steward::views
