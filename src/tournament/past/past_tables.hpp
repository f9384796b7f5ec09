#pragma once

#include "tournament/operations/reporting.hpp"
#include "tournament/past/past_event.hpp"

namespace steward::tournament {

// The rows of one table, in a file that has a row for each seat.
struct TableRows {
  Place place;
  std::string division;
  std::optional<int> round;
  std::optional<int> table;
  std::vector<std::string> names;  // in the order of the seats; empty if no row has one
  std::optional<events::GameReport> report;
  // What an export adds.
  bool is_final = false;
  std::vector<std::optional<Presence>> presences;
  PlanChange plan;
};

// As past_event, for a game that is played at tables. `given` names the game.
Event past_tables(std::string_view name, Seed seed, const PlanChange& given,
                  const std::vector<TableRows>& tables, const HouseRules& rules);

}  // namespace steward::tournament
