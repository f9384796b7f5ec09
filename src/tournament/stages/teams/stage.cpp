#include "tournament/stages/teams/stage.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/teams.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/schedule/lot.hpp"
#include "tournament/schedule/schedule.hpp"
#include "tournament/stages/teams/boards.hpp"
#include "tournament/stages/teams/calendar.hpp"

namespace steward::tournament::teams {
namespace {

constexpr int usual_fixtures = 3;               // between exactly two teams
constexpr int most_teams = limits::rounds + 1;  // More could not all meet.

// The players of each team who could be paired.
using Squads = std::vector<std::vector<PlayerId>>;

Squads squads_of(const Teams& teams, const std::vector<PlayerId>& players) {
  Squads squads(teams.size());
  for (const PlayerId player : players) {
    if (const auto team = teams.of(player)) squads[*team].push_back(player);
  }
  return squads;
}

std::vector<bool> with_players(const Squads& squads) {
  return mapped(squads, [](const std::vector<PlayerId>& squad) { return !squad.empty(); });
}

// Returns who can play in the round, in a random order, except that those who have waited longest come first.
Squads squads_for(const Event& event, DivisionId id, const Teams& teams, const Round& round) {
  PerPlayer<int> last_played(event);
  for (const Round& earlier : event[id].rounds) {
    for (const Match& match : earlier.matches) {
      for (const PlayerId player : match.seats) last_played[player] = earlier.number;
    }
  }
  std::vector<PlayerId> players = by_lot(event, id, round);
  std::erase_if(players,
                [&](PlayerId player) { return event[player].arranged_for(round.number).has_value(); });
  std::ranges::stable_sort(players, {}, [&](PlayerId player) { return last_played[player]; });
  return squads_of(teams, players);
}

std::vector<TwoTeams> next_fixtures(const Plan& plan, const Teams& teams, const Squads& squads) {
  const int most_meetings = plan.rounds || teams.size() == 2 ? limits::rounds : plan.cycles;
  return Calendar(teams.size(), teams.fixtures()).next(with_players(squads), most_meetings);
}

// Two teams play on until everyone has had a match.
int rounds_left_for_two(const Event& event, DivisionId id, const Squads& squads) {
  const int boards = static_cast<int>(std::min(squads[0].size(), squads[1].size()));
  if (boards == 0) return 0;
  const PerPlayer<bool> has_played = ever_seated(event, id);
  int rounds = std::max(usual_fixtures, event[id].plan.cycles) - event[id].rounds_paired();
  for (const std::vector<PlayerId>& squad : squads) {
    const auto waiting =
        static_cast<int>(std::ranges::count_if(squad, [&](PlayerId player) { return !has_played[player]; }));
    rounds = std::max(rounds, (waiting + boards - 1) / boards);
  }
  return std::min(rounds, limits::rounds - event[id].rounds_paired());
}

class TeamStage final : public Stage {
 public:
  TeamStage() : Stage(System::teams) {}

  Length length_for(const Plan& plan, const HouseRules&, int) const override {
    const int rounds = plan.rounds.value_or(usual_fixtures);
    return {rounds, rounds};
  }

  Length length_before_start(const Event& event, DivisionId id) const override { return length(event, id); }

  Length length(const Event& event, DivisionId id) const override {
    const Plan& plan = event[id].plan;
    const Teams teams(event, id);
    if (plan.rounds || teams.size() < 2 || teams.size() > most_teams) return length_for(plan, event.rules, 0);
    const Squads squads = squads_of(teams, event.active_in(id));
    int rounds = event[id].rounds_paired();
    if (teams.size() == 2) {
      rounds += rounds_left_for_two(event, id, squads);
    } else {
      Calendar calendar(teams.size(), teams.fixtures());
      while (rounds <= limits::rounds && !calendar.next(with_players(squads), plan.cycles).empty()) ++rounds;
    }
    return {rounds, rounds};
  }

  std::optional<Obstacle> obstacle(const Event& event, DivisionId id) const override {
    const Teams teams(event, id);
    if (teams.size() > most_teams)
      return Obstacle{Error::Kind::bad_input, "limit",
                      fmt::format("there are {} teams, and the limit is {}", teams.size(), most_teams),
                      suggest("group merge", {blank("FROM..."), blank("INTO")})};
    if (teams.size() < 2)
      return Obstacle{Error::Kind::refused, "too-few-players", "a team event needs players of two groups",
                      suggest("player set", {blank("PLAYER...")}).with("group", blank("TEAM"))};
    const Round round{.number = event[id].rounds_paired() + 1};
    if (!next_fixtures(event[id].plan, teams, squads_for(event, id, teams, round)).empty())
      return std::nullopt;
    const std::vector<PlayerId> active = event.active_in(id);
    const auto away = std::ranges::find_if(
        active, [&](PlayerId player) { return event[player].arranged_for(round.number).has_value(); });
    return Obstacle{Error::Kind::refused, "too-few-players",
                    "no two teams are left to play " + round_name(event, id, round.number),
                    away == active.end()
                        ? to_set_rounds(event, id, round.number - 1)
                        : suggest("player sit-out", {operand_for(event, *away)}).with("cancel")};
  }

  Notices draw(Event& event, DivisionId id, Round& round) const override {
    const Teams teams(event, id);
    const Squads squads = squads_for(event, id, teams, round);
    const PerPlayer<Tally> tallies = tally(event, id);
    for (const auto [first, second] : next_fixtures(event[id].plan, teams, squads)) {
      for (Match& match : boards(squads[first], squads[second], tallies)) round.append(std::move(match));
    }
    if (teams.outsiders().empty()) return {};
    return {fmt::format("Not paired, for lack of a team: {}.", names_line(event, teams.outsiders()))};
  }

  bool gives_byes(const Event&, DivisionId) const override { return false; }

  std::vector<PlayerId> resting(const Event& event, DivisionId id, const Round& round) const override {
    return left_unseated(event, id, round);
  }

  Notices closing_remarks(const Event& event, DivisionId id) const override {
    const Teams teams(event, id);
    if (event[id].plan.rounds || teams.size() > most_teams) return {};
    const Calendar calendar(teams.size(), teams.fixtures());
    std::vector<std::string> unplayed;
    for (int a = 0; a < teams.size(); ++a) {
      for (int b = a + 1; b < teams.size(); ++b) {
        if (calendar.times_met({a, b}) < event[id].plan.cycles)
          unplayed.push_back(teams.all()[a].name + " v " + teams.all()[b].name);
      }
    }
    if (unplayed.empty()) return {};
    return {fmt::format("Absences left these fixtures unplayed: {}.", and_list(unplayed))};
  }
};

}  // namespace

const Stage& stage() {
  static const TeamStage teams;
  return teams;
}

}  // namespace steward::tournament::teams
