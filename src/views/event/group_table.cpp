#include "views/event/group_table.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "tournament/event/groups.hpp"
#include "tournament/event/wording.hpp"
#include "views/columns.hpp"
#include "views/diagnostics.hpp"
#include "views/event/season.hpp"
#include "views/event/teams.hpp"
#include "views/json.hpp"
#include "views/receipt.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

using namespace tournament;

GroupTable filled(GroupTable table, const std::vector<GroupMember>& members, std::optional<int> best) {
  table.rows = group_standings(members, best);
  if (best)
    table.notes.push_back(
        fmt::format("Each group's best {} count{}.", counted(*best, "player"), best == 1 ? "s" : ""));
  if (const auto without = std::ranges::count(members, "", &GroupMember::group))
    table.notes.push_back(counted(without, "player") +
                          " played without a group, and earned nothing for one.");
  return table;
}

GroupTable with_teams(GroupTable table, const Standings& standings, const std::vector<DivisionId>& divisions,
                      int round) {
  table.teams = team_standings(standings.event, divisions, round);
  for (const TeamStanding& team : table.teams) {
    table.rows.push_back({team.name, team.rank, team.points, static_cast<int>(team.players.size()),
                          mapped(team.players,
                                 [&](PlayerId player) {
                                   return GroupMember{team.name, standings.event[player].name};
                                 }),
                          team.boards});
  }
  table.notes.push_back(how_teams_rank(table.teams));
  if (divisions.size() < standings.sections.size())
    table.notes.emplace_back("Only the divisions that play in teams count.");
  return table;
}

std::vector<std::string> counted_names(const GroupStanding& row) {
  return mapped(row.counted, &GroupMember::name);
}

Columns<GroupStanding> group_standing_columns() {
  return {{"rank", &GroupStanding::rank},
          {"group", &GroupStanding::group},
          {"points", &GroupStanding::points},
          {"players", &GroupStanding::players},
          {"counted", [](const GroupStanding& row) { return join(counted_names(row), "; "); }},
          {"boards", &GroupStanding::boards}};
}

}  // namespace

GroupTable group_table(const Standings& standings, std::optional<int> best) {
  const Event& event = standings.event;
  std::vector<GroupMember> members;
  int round = 0;
  bool all_final = true;
  int simulated = 0;
  std::vector<DivisionId> in_teams;
  for (const Standings::Section& section : standings.sections) {
    for (const Standing& row : section.rows) {
      if (!event.is_disqualified(row.player))
        members.push_back({event[row.player].group, event[row.player].name, row.tally.points()});
    }
    if (event[section.division].plan.has_teams()) in_teams.push_back(section.division);
    round = std::max(round, section.round);
    all_final = all_final && is_final(event, section);
    simulated += simulated_results(event, section);
  }
  const bool is_one_of_several = event.has_divisions() && standings.sections.size() == 1;
  GroupTable table{
      all_final ? "Final group standings" : fmt::format("Group standings as of round {}", round),
      is_one_of_several ? event.name + ", " + event[standings.sections.front().division].name : event.name,
      days_of(event), event.game(), all_final};
  if (simulated > 0)
    table.notes.push_back(counted(simulated, "result was", "results were") + " simulated, not played.");
  table.diagnostics = lookalike_groups(event);
  if (in_teams.empty()) return filled(std::move(table), members, best);
  if (best) throw bad_input("usage", "in a team event every board counts", "leave out " + option("best"));
  return with_teams(std::move(table), standings, in_teams, round);
}

GroupTable group_table(const Season& season, std::optional<int> best) {
  GroupTable table = filled({"Group standings",
                             season_title(season),
                             season_days(season),
                             season.terms.game,
                             is_over(season),
                             {},
                             season_notes(season),
                             season_warnings(season)},
                            group_members(season), best);
  table.diagnostics.add(
      lookalike_groups(mapped(table.rows, &GroupStanding::group), suggest("group merge").with("all-events")));
  return table;
}

Table group_rows(const GroupTable& table) {
  if (!table.teams.empty()) return teams_table(table.teams);
  Table rows({right("Rank"), {"Group"}, right("Pts"), right("Players"), {"Counted"}});
  for (const GroupStanding& row : table.rows) {
    const auto parts = mapped(row.counted, [](const GroupMember& member) {
      return fmt::format("{} {}", member.name, member.points);
    });
    rows.add({row.rank, row.group, row.points, row.players, and_list(parts)});
  }
  return rows;
}

std::string render(const GroupTable& table, const AsText& style) {
  return ink(Ink::bold, wrap(table.subject + ": " + table.title)) + '\n' +
         (table.rows.empty() ? "" : laid_out(group_rows(table))) + paragraphs(table.notes) +
         diagnostics_text(table.diagnostics, style);
}

void render(const GroupTable& table, const AsJson& out) {
  const auto as_list = [](Json& object, const GroupStanding& row) { object["counted"] = counted_names(row); };
  out.add({{"standings", objects_of(table.rows, group_standing_columns(), as_list)},
           {"diagnostics", diagnostics_json(table.diagnostics, out)}});
}

Table render(const GroupTable& table, AsTable) {
  return table_of(table.rows, group_standing_columns());
}

}  // namespace steward::views
