#include "views/event/teams.hpp"

#include <string>
#include <vector>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/short_names.hpp"
#include "tournament/event/teams.hpp"
#include "views/table.hpp"

namespace steward::views {
namespace {

using namespace tournament;

// Returns the round's fixtures. Between only two teams, the boards of all the rounds so far are added up.
std::vector<Fixture> scored_fixtures(const Event& event, RoundId id, const Teams& teams) {
  if (teams.size() != 2) return teams.fixtures_in(round_at(event, id));
  Fixture total{.teams = {0, 1}};
  for (const Fixture& fixture : teams.fixtures(id.number)) {
    for (const int side : {0, 1}) total.boards_won[side] += fixture.boards_won[side];
  }
  return {total};
}

std::string score_of(const Teams& teams, const Fixture& fixture) {
  const int leader = fixture.boards_won[1] > fixture.boards_won[0] ? 1 : 0;
  return fmt::format("{} {}, {} {}", teams.all()[fixture.teams[leader]].name, fixture.boards_won[leader],
                     teams.all()[fixture.teams[1 - leader]].name, fixture.boards_won[1 - leader]);
}

}  // namespace

std::string name_with_team(const Event& event, PlayerId id) {
  const Player& player = event[id];
  const bool is_wanted = event[player.division].plan.has_teams() && !player.group.empty() &&
                         plain_key(split_tag(player.name).second) != plain_key(player.group);
  return is_wanted ? fmt::format("{} ({})", player.name, player.group) : player.name;
}

std::string running_score(const Event& event, RoundId round) {
  if (!event[round.division].plan.has_teams()) return "";
  const Teams teams(event, round.division);
  return join(mapped(scored_fixtures(event, round, teams),
                     [&](const Fixture& fixture) { return score_of(teams, fixture); }),
              "; ");
}

PerPlayer<std::string> fixture_scores(const Event& event, RoundId round) {
  PerPlayer<std::string> scores(event);
  if (!event[round.division].plan.has_teams()) return scores;
  const Teams teams(event, round.division);
  for (const Fixture& fixture : scored_fixtures(event, round, teams)) {
    for (const int team : fixture.teams) {
      for (const PlayerId player : teams.all()[team].players) scores[player] = score_of(teams, fixture);
    }
  }
  return scores;
}

Table teams_table(const std::vector<TeamStanding>& teams) {
  Table table({right("Rank"), {"Team"}, right("Boards"), right("Pts"), right("W-L-D")});
  for (const TeamStanding& team : teams)
    table.add({team.rank, team.name, team.boards, team.points,
               fmt::format("{}-{}-{}", team.wins, team.losses, team.draws)});
  return table;
}

std::string how_teams_rank(const std::vector<TeamStanding>& teams) {
  return teams.size() == 2 ? "With two teams, the total of boards won decides."
                           : "Teams rank by fixture points, then boards won, then the fixtures between them.";
}

std::string matches_won(const TeamStanding& team) {
  return counted(team.boards, "match", "matches") + " won";
}

}  // namespace steward::views
