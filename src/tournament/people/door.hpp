// Decides who the children in a list are: players who are entered, children from other events, or new ones.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tournament/people/people.hpp"
#include "tournament/people/sign_up.hpp"

namespace steward::tournament {

// One child in a list.
struct Applicant {
  Place place;
  SignUp says;
  std::optional<int> age;  // It only tells two children apart, and is never stored or shown.
  bool has_cancelled = false;
};

// Who an applicant has turned out to be.
struct Entrant {
  std::size_t row = 0;                 // The applicant's position in the list.
  std::optional<PlayerId> player;      // It is empty for a newcomer. The player may have been removed.
  std::optional<std::size_t> sign_up;  // The earlier sign-up that this one repeats or replaces.
  Identity identity;
  std::string name;   // The name to enter, with a tag if another player has it too.
  std::string group;  // The group in its usual spelling.
};

// What the database knows that bears on one event's newcomers.
struct Acquaintance {
  People people;
  GroupNames groups;
  std::vector<SignUp> sign_ups;
};

// Says what a list is, which decides how much is read into it.
enum class ListKind {
  typed,    // The names are entered as they are, so namesakes get no tags.
  sheet,    // It may hold rows that were imported before.
  changes,  // It is a sheet, and the organiser expects that some of its rows have changed.
};

struct Admission {
  std::vector<Entrant> entrants;  // One for each child, in the order of the list.
  std::vector<GroupSpelling> spellings;
  Diagnostics warnings;  // These are about repeated rows and namesakes.
};

// Throws a question where it is in doubt.
Admission who_is_who(const Event& event, Acquaintance& known, const std::vector<Applicant>& list,
                     ListKind kind, Answers& answers);

}  // namespace steward::tournament
