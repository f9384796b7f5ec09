// A whole event in one YAML file, for `event run`. steward-event(5) describes the format.
#pragma once

#include <array>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/limits.hpp"
#include "formats/event/roster.hpp"
#include "tournament/event/match_row.hpp"
#include "tournament/operations/settings.hpp"

namespace steward::formats {

struct EventFile {
  struct Division {
    Place place;
    std::string name;
    tournament::PlanChange plan;
  };
  struct Player : RosterLine {
    std::optional<std::string> waiver;
    std::map<int, tournament::Arrangement> arrangements;
    std::optional<int> drop_after;
    bool annul = false;
  };
  using ResultsByRound = std::array<std::deque<tournament::MatchRow>, limits::rounds>;

  std::string name;
  std::optional<Seed> seed;
  std::optional<Date> date;
  std::optional<bool> in_season;
  tournament::PlanChange plan;
  HouseRules rules;
  std::vector<std::string> catalogs;  // paths as the file gives them
  std::vector<Division> divisions;
  std::vector<Player> players;
  ResultsByRound results;
};

EventFile read_event_file(const TextFile& file);

}  // namespace steward::formats
