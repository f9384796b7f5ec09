// Entering players, by name or from a file.
#pragma once

#include "app/catalogs.hpp"
#include "app/event/scope.hpp"
#include "formats/event/roster.hpp"

namespace steward::app {

// What happens to someone who arrives during a round.
enum class Arrival { seat_if_possible, from_next_round };

struct EntryTerms {
  // Says what to do with a name that is already entered: refuse it, or update that player's details.
  enum class Known { refuse, update };
  enum class Run { for_real, dry };

  tournament::Details defaults;  // used for the details that a line leaves empty
  std::optional<std::string> waiver;
  Arrival arrival = Arrival::seat_if_possible;
  Known known = Known::refuse;
  Run run = Run::for_real;
  // The attendance that new players get once check-in has begun.
  tournament::Attendance attendance = tournament::Attendance::awaited;
};

views::Receipt add_players(const Scope& scope, Catalogs& catalogs, const std::vector<std::string>& names,
                           const std::optional<formats::TablePath>& deck, const EntryTerms& terms);
views::Receipt import_players(const Scope& scope, Catalogs& catalogs, const formats::TablePath& source,
                              const formats::RosterOptions& options, const EntryTerms& terms);

// Enters every player of an earlier event who is not entered yet, with their group, division and fixed table.
views::Receipt import_players_of(const Scope& scope, Catalogs& catalogs, const std::string& earlier,
                                 const EntryTerms& terms);

}  // namespace steward::app
