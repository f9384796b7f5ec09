// Matches a sign-up sheet against the players already entered, so that it can be imported again as it grows.
#pragma once

#include "base/diagnostic.hpp"
#include "tournament/event/event.hpp"

namespace steward::tournament {

struct SignUp {
  Place place;
  std::string name;
  std::string group;  // empty if the row gives none
  std::optional<DivisionId> division;
  std::optional<int> age;
};

// Names and groups that the organiser has corrected since an earlier import. The sheet may still have the old
// ones.
struct Corrections {
  std::vector<std::pair<PlayerId, std::string>> former_names;
  std::vector<std::pair<PlayerId, std::string>> former_groups;
};

struct Entrant {
  std::size_t row = 0;
  std::optional<PlayerId> player;  // empty for a newcomer
  std::string name;                // if others share the name, followed by the group or division in brackets
  std::string group;
};

// Returns an entrant for each person, in the sheet's order. Warns of repeated rows and of players who share a
// name. Throws an Error if it cannot tell which player a row refers to.
std::vector<Entrant> entrants_of(const Event& event, const std::vector<SignUp>& rows,
                                 const Corrections& corrections, Diagnostics& warnings);

}  // namespace steward::tournament
