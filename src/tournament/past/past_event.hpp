// Building an event from results that were played elsewhere. History is taken as it happened, rematches and
// all.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tournament/event/lookup.hpp"
#include "tournament/event/settings.hpp"

namespace steward::tournament {

// One row of a results file.
struct MatchRow {
  Place place;
  std::optional<int> round;
  std::optional<int> table;
  std::string division;
  std::string player1;
  std::optional<std::string> player2;  // empty for a bye, or where the file names only one player
  std::optional<Result> result;        // from player1's side
  std::optional<System> stage;
  std::optional<MatchKind> kind;
  bool is_bye = false;  // the file has a place for an opponent, and names none
  Place opponent_place;
};

// Throws an Error, at the cell, for a name that finds nobody.
std::optional<PlayerId> opponent_in(const MatchRow& row, const Directory& directory);

// Players who are absent from the last round have dropped. The event is finished unless the plan has more to
// come than the rows hold. Throws one Error that lists every faulty row.
Event past_event(std::string_view name, Seed seed, const Plan& plan, const std::vector<MatchRow>& rows);

}  // namespace steward::tournament
