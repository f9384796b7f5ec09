#include "tournament/event/teams.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"

namespace steward::tournament {

Teams::Teams(const Event& event, DivisionId division)
    : event_(event), division_(event[division]), positions_(event) {
  const PerPlayer<bool> has_played = ever_seated(event, division);
  std::set<std::string> have_played;
  for (const PlayerId id : division_.members) {
    if (has_played[id] && !event[id].group.empty()) have_played.insert(plain_key(event[id].group));
  }
  const bool is_closed = have_played.size() == 2 && division_.rounds_paired() > division_.plan.cycles;
  std::map<std::string, int> by_key;
  for (const PlayerId id : division_.members) {
    const Player& player = event[id];
    if (player.group.empty() || !(has_played[id] || player.plays())) continue;
    const std::string key = plain_key(player.group);
    if (is_closed && !have_played.contains(key)) continue;
    const auto [position, is_new] = by_key.try_emplace(key, size());
    if (is_new) all_.push_back({player.group});
    all_[position->second].players.push_back(id);
    positions_[id] = position->second;
  }
  outsiders_ = event.active_in(division);
  std::erase_if(outsiders_, [&](PlayerId player) { return of(player).has_value(); });
}

std::vector<Fixture> Teams::fixtures_in(const Round& round) const {
  std::vector<Fixture> all;
  std::map<std::array<int, 2>, std::size_t> positions;
  for (const Match& match : round.matches) {
    if (match.is_bye() || !of(match.seats[0]) || !of(match.seats[1])) continue;
    std::array teams{*of(match.seats[0]), *of(match.seats[1])};
    std::ranges::sort(teams);
    const auto [position, is_new] = positions.try_emplace(teams, all.size());
    Fixture& fixture = is_new ? all.emplace_back(Fixture{round.number, teams}) : all[position->second];
    fixture.is_open = fixture.is_open || match.is_open();
    if (const auto winner = match.winner()) ++fixture.boards_won[of(*winner) == teams[0] ? 0 : 1];
  }
  return all;
}

std::vector<Fixture> Teams::fixtures(int last_round) const {
  std::vector<Fixture> all;
  for (const Round& round : division_.rounds) {
    if (round.number <= last_round) append(all, fixtures_in(round));
  }
  return all;
}

std::vector<std::optional<int>> Teams::opponents_in(const Round& round) const {
  std::vector<std::optional<int>> opponents(all_.size());
  for (const Fixture& fixture : fixtures_in(round)) {
    opponents[fixture.teams[0]] = fixture.teams[1];
    opponents[fixture.teams[1]] = fixture.teams[0];
  }
  return opponents;
}

std::optional<std::string> Teams::fault_in(const Round& round) const {
  const std::vector<std::optional<int>> opponents = opponents_in(round);
  for (const Match& match : round.matches) {
    if (match.is_bye()) return event_[match.seats[0]].name + " has a bye, and a team event has none";
    for (const PlayerId player : match.seats) {
      if (!of(player)) return event_[player].name + " has no team";
    }
    if (of(match.seats[0]) == of(match.seats[1]))
      return names_line(event_, {match.seats[0], match.seats[1]}) + " are team-mates";
    for (const PlayerId player : match.seats) {
      if (opponents[*of(player)] != of(*match.opponent_of(player)))
        return all_[*of(player)].name + " meets two teams at once";
    }
  }
  return std::nullopt;
}

void require_same_teams(const Event& event, const std::vector<Player>& before) {
  const auto keeps_group = [&](const Player& old) { return event[old.id].group == old.group; };
  for (const Division& division : event.divisions) {
    if (!division.plan.has_teams()) continue;
    if (std::ranges::all_of(before, keeps_group)) return;
    const PerPlayer<bool> has_played = ever_seated(event, division.id);
    std::set<std::string> in_use;
    for (const PlayerId id : division.members) in_use.insert(plain_key(event[id].group));
    // A whole team may get a new name, so the old names need only correspond to the new ones, one to one.
    std::map<std::string, std::string> now_called;
    std::map<std::string, std::string> was_called;
    std::optional<PlayerId> moved;
    bool is_renaming = true;
    for (const PlayerId id : division.members) {
      if (!has_played[id] || number(id) > std::ssize(before) || before[number(id) - 1].group.empty())
        continue;
      const std::string was = plain_key(before[number(id) - 1].group);
      const std::string is = plain_key(event[id].group);
      if (was != is && !moved) moved = id;
      is_renaming = is_renaming && !is.empty() && (was == is || !in_use.contains(was)) &&
                    now_called.try_emplace(was, is).first->second == is &&
                    was_called.try_emplace(is, was).first->second == was;
    }
    if (is_renaming || !moved) continue;
    throw refused("too-late",
                  fmt::format("{} has played for {}, and cannot change teams", event[*moved].name,
                              before[number(*moved) - 1].group),
                  "drop them, and enter them again under a slightly different name; or go back to before the "
                  "pairing with " +
                      suggest("undo"));
  }
}

void confirm_outsiders(const Event& event, DivisionId division, const Consent& consent) {
  if (!event[division].plan.has_teams()) return;
  const Teams teams(event, division);
  const std::vector<PlayerId>& outsiders = teams.outsiders();
  if (outsiders.empty()) return;
  const Suggestion set =
      suggest("player set", {operand_for(event, outsiders.front())}).with("group", blank("TEAM"));
  const bool is_third_team = !event[outsiders.front()].group.empty();
  const std::string cause =
      fmt::format("{} {} no team{}", names_line(event, outsiders), outsiders.size() == 1 ? "has" : "have",
                  is_third_team ? ", as a third cannot join once two teams have met twice" : "");
  if (teams.size() < 2) throw refused("no-team", cause, "give each player a group, as with " + set);
  std::vector<WayOut> ways;
  constexpr int most_choices = 6;
  for (int team = 0; team < std::min(teams.size(), most_choices); ++team) {
    const std::string& name = teams.all()[team].name;
    ways.push_back({fmt::format("let {} play for {}", event[outsiders.front()].name, name),
                    suggest("player set", {operand_for(event, outsiders.front())}).with("group", name)});
  }
  ways.push_back(go_on("pair without them"));
  consent.require(question("no-team", cause, std::move(ways)));
}

}  // namespace steward::tournament
