// Entering players, by name or from a list that imports.hpp has read.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/catalogs.hpp"
#include "app/event/scope.hpp"
#include "formats/event/roster.hpp"
#include "tournament/people/door.hpp"

namespace steward::app {

// What happens to someone who arrives during a round.
enum class Arrival { seat_if_possible, from_next_round };

struct EntryTerms {
  enum class Run { for_real, dry };

  tournament::Details defaults;  // used for the details that a line leaves empty
  std::optional<std::string> waiver;
  Arrival arrival = Arrival::seat_if_possible;
  tournament::ListKind list = tournament::ListKind::typed;
  Run run = Run::for_real;
  // The attendance that new players get once check-in has begun.
  tournament::Attendance attendance = tournament::Attendance::awaited;
};

// The players to enter.
struct Intake {
  formats::Roster roster;
  std::map<std::string, formats::TableFile> deck_lists;  // by path
  std::vector<std::string> divisions;                    // Those that the event lacks are made first.
  // Who each line is, for a list that comes from the database itself. Otherwise they are recognised by their
  // names.
  std::optional<std::vector<tournament::Identity>> identities;
  tournament::Notices notices;
};

views::Receipt enter(Session& session, const Scope& scope, Catalogs& catalogs, Intake intake,
                     const EntryTerms& terms);

views::Receipt add_players(const Scope& scope, Catalogs& catalogs, const std::vector<std::string>& names,
                           const std::optional<formats::TablePath>& deck, const EntryTerms& terms);

}  // namespace steward::app
