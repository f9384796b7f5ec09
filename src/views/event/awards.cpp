#include "views/event/awards.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/names.hpp"
#include "base/prose.hpp"
#include "tournament/ranking/doubts.hpp"
#include "views/event/matches.hpp"
#include "views/event/teams.hpp"

namespace steward::views {

using namespace tournament;

std::vector<Holder> holders_of(const Event& event, const Standings::Section& section) {
  if (section.round == 0) return {};
  std::vector<Holder> holders;
  holders.reserve(section.teams.size() + section.rows.size());
  for (const TeamStanding& team : section.teams)
    holders.push_back({.name = team.name,
                       .rank = team.rank,
                       .within = " among the teams",
                       .score = matches_won(team),
                       .is_a_person = false});
  const bool by_pool = ranks_within_pools(event, section.division, section.round);
  for (const Standing& row : section.rows) {
    const Player& player = event[row.player];
    if (can_be_honoured(event, row))
      holders.push_back(
          {player.name, row.rank, by_pool ? " in pool " + pool_of(player).value_or("") : "", player.group});
  }
  return with_ties_marked(std::move(holders));
}

std::vector<Holder> holders_of(const GroupTable& table, int places) {
  std::vector<Holder> holders;
  for (const GroupStanding& row : table.rows) {
    if (row.rank <= places)
      holders.push_back(
          {.name = row.group, .rank = row.rank, .score = counted(row.points, "point"), .is_a_person = false});
  }
  return with_ties_marked(std::move(holders));
}

bool can_be_honoured(const Event& event, const Standing& row) {
  const Player& player = event[row.player];
  const bool made_the_cut = player.seed && event[player.division].plan.cut;
  const auto was_penalised = [&] {
    return std::ranges::any_of(event.penalties, [&](const Penalty& penalty) {
      return penalty.player == row.player && penalty.kind == PenaltyKind::match_loss;
    });
  };
  // A bye does not show that a child came, if they missed every match. A match loss is stored as a forfeit,
  // though the child was there.
  const bool has_played = row.tally.attendances > 0 || made_the_cut ||
                          (row.tally.absences > 0 ? was_penalised() : row.tally.byes > 0);
  return has_played && !event.is_disqualified(row.player) && player.identity.link != Link::forgotten;
}

std::vector<Holder> winners_of(const Event& event, const Standings::Section& section) {
  std::vector<Holder> holders = holders_of(event, section);
  // Each pool has only its winner named, as three of every pool would be most of the players.
  const int places = ranks_within_pools(event, section.division, section.round) ? 1 : usual_prizes;
  std::erase_if(holders, [&](const Holder& holder) { return !holder.is_among_first(places); });
  return holders;
}

std::vector<Holder> with_ties_marked(std::vector<Holder> holders) {
  std::map<std::pair<std::string, int>, int> sharing;
  for (const Holder& holder : holders) ++sharing[{holder.within, holder.rank}];
  for (Holder& holder : holders) holder.is_joint = sharing[{holder.within, holder.rank}] > 1;
  return holders;
}

std::string place_text(const Holder& holder) {
  static constexpr std::array endings{"th", "st", "nd", "rd"};
  const bool is_plain = holder.rank % 10 > 3 || holder.rank % 100 / 10 == 1;
  return fmt::format("{}{}{} place{}", holder.is_joint ? "joint " : "", holder.rank,
                     endings[is_plain ? 0 : holder.rank % 10], holder.within);
}

bool has_cup(const Event& event) {
  std::set<std::string> groups;
  int balance = 0;
  for (const Player& player : event.players) {
    if (!player.has_come() || event[player.division].plan.has_teams()) continue;
    if (!player.group.empty()) groups.insert(plain_key(player.group));
    balance += player.group.empty() ? -1 : 1;
  }
  return groups.size() >= 2 && balance > 0;
}

}  // namespace steward::views
