// The teams of a division in which group plays against group, and their fixtures. Neither is stored: both
// follow from the players' groups and the matches.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "tournament/event/event.hpp"
#include "tournament/event/groups.hpp"

namespace steward::tournament {

// The matches, or boards, between two teams in one round.
struct Fixture {
  int round = 1;
  std::array<int, 2> teams{};  // positions in Teams::all(), the lower first
  std::array<int, 2> boards_won{};
  bool is_open = false;
};

class Teams {
 public:
  Teams(const Event& event, DivisionId division);

  // Returns the groups that have played or have a player to pair, in order of entry. Once two teams have met
  // more often than a cycle allows, a new group could not catch up, and is no team.
  const std::vector<Group>& all() const { return all_; }
  int size() const { return static_cast<int>(all_.size()); }
  std::optional<int> of(PlayerId player) const { return positions_[player]; }
  // Returns the players who would be paired if they had a team.
  const std::vector<PlayerId>& outsiders() const { return outsiders_; }

  std::vector<Fixture> fixtures_in(const Round& round) const;
  std::vector<Fixture> fixtures(int last_round = every_round) const;
  // Returns for each team the one that it meets in this round.
  std::vector<std::optional<int>> opponents_in(const Round& round) const;
  // Returns why the round's matches do not make up fixtures, or nothing if they do.
  std::optional<std::string> fault_in(const Round& round) const;

 private:
  const Event& event_;
  const Division& division_;
  std::vector<Group> all_;
  PerPlayer<std::optional<int>> positions_;
  std::vector<PlayerId> outsiders_;
};

// Throws an Error if a change of groups would move a played board from one team to another. `before` holds
// the players as they were.
void require_same_teams(const Event& event, const std::vector<Player>& before);

// Asks before a round is paired without some players, because they have no team.
void confirm_outsiders(const Event& event, DivisionId division, const Consent& consent);

}  // namespace steward::tournament
