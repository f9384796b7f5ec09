// Holding a sign-up sheet against the players who are already entered, so that it can be taken again as it
// grows.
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

// What the organiser has corrected since an earlier import, and the sheet still has as it was.
struct Corrections {
  std::vector<std::pair<PlayerId, std::string>> former_names;
  std::vector<std::pair<PlayerId, std::string>> former_groups;
};

struct Entrant {
  std::size_t row = 0;
  std::optional<PlayerId> player;  // empty for a newcomer
  std::string name;                // with a namesake's group or division in brackets
  std::string group;
};

// One for each person, in the sheet's order. A row that was sent twice, and each set of namesakes, gets a
// warning. Throws an Error where nothing tells whose a row is.
std::vector<Entrant> entrants_of(const Event& event, const std::vector<SignUp>& rows,
                                 const Corrections& corrections, Diagnostics& warnings);

}  // namespace steward::tournament
