// Who holds which place, for the certificates, the page of results and the board.
#pragma once

#include <string>
#include <vector>

#include "views/event/group_table.hpp"
#include "views/event/standings.hpp"

namespace steward::views {

// A player, a team or a group, with its place.
struct Holder {
  std::string name;
  int rank = 0;        // 0 for none
  std::string within;  // where the rank applies, such as " in pool A"
  std::string group;
  std::string score;  // for a team or a group, such as "11 matches won"
  bool is_a_person = true;
  bool is_joint = false;  // Another holder has the same rank.

  // Returns what stands under the name in a list of winners.
  const std::string& caption() const { return is_a_person ? group : score; }
  bool is_among_first(int places) const { return rank > 0 && rank <= places; }
};

// Returns a division's teams, and then each player who has played and can be given a certificate.
std::vector<Holder> holders_of(const tournament::Event& event, const Standings::Section& section);

// Returns the groups that hold the first `places` places.
std::vector<Holder> holders_of(const GroupTable& table, int places);

// Returns whether the player has played, and may be named on a certificate or the page of results.
bool can_be_honoured(const tournament::Event& event, const tournament::Standing& row);

// Returns the holders of the first three places.
std::vector<Holder> winners_of(const tournament::Event& event, const Standings::Section& section);

// Returns the holders with `is_joint` set.
std::vector<Holder> with_ties_marked(std::vector<Holder> holders);

// Returns text such as "joint 2nd place in pool A".
std::string place_text(const Holder& holder);

// Returns whether the groups of an event with individual places compete for a cup. They do if there are two
// or more, and most players have one. Otherwise the groups are taken to be families.
bool has_cup(const tournament::Event& event);

}  // namespace steward::views
