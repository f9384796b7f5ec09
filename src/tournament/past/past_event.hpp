// Building an event from results that were played elsewhere. History is taken as it happened, rematches and
// all.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tournament/event/lookup.hpp"
#include "tournament/operations/settings.hpp"

namespace steward::tournament {

enum class Presence { playing, left, annulled };
inline constexpr auto presences = keywords<Presence>("playing", "left", "annulled");

// The `kind` of a row that is no match.
inline constexpr std::string_view entry_kind = "entry";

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
  std::string pool;
  // What an export adds where the rows alone would not tell.
  std::optional<Plan> plan;  // of its division
  bool is_entry = false;     // no match: it only names a player
  std::optional<Part> part;
  std::optional<int> position;  // in its round
  std::array<std::optional<Presence>, 2> presences;
};

// Throws an Error, at the cell, for a name that finds nobody.
std::optional<PlayerId> opponent_in(const MatchRow& row, const Directory& directory);

// "B", "Pool B" and "2" are all the second. Throws an Error for anything else but empty text.
std::optional<int> parse_pool(const std::string& text);

// Throws one Error with all that the audit finds in an event that was read from this file.
void require_sound(const Event& event, const std::string& file);

// Unless the rows say otherwise, players who are absent from the last round have dropped. The event is
// finished unless the plan, as the rows state it or as it is given, has more to come than the rows hold.
// Throws one Error that lists every faulty row.
Event past_event(std::string_view name, Seed seed, const PlanChange& given, std::vector<MatchRow> rows,
                 const HouseRules& rules = {});

}  // namespace steward::tournament
