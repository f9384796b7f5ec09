// A finished game as it is kept, and how the tables that shared a deal are ranked.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/date.hpp"
#include "rules/commission/result.hpp"
#include "rules/history/leaderboard.hpp"

namespace steward::commission {

struct Record {
  int number = 0;  // from 1, in the order recorded
  std::optional<int> table;
  Setup setup;  // with the Leaders and Locations that were dealt, if those are known
  std::optional<Seed> seed;
  // Equal for games that began with the same cards under the same rules, whoever played. It is stored, so
  // it must be made the same way in every release. Empty without a seed.
  std::optional<std::string> deal;
  std::string catalog;  // its name; empty for none
  bool invented = false;
  Result result;
  std::optional<Date> date;
};

// Both throw an Error if the result is impossible.
Record record_of(const Setup& setup, std::optional<Seed> seed, const Result& result);
Record record_of(const Setup& setup, const Deal& deal, const Catalog& catalog, const Result& result);

// In any order.
bool have_same_players(const Record& a, const Record& b);

// For a game that names no table: the one where players of these names had the deal, else the first that is
// free.
int table_for(const Record& record, const std::vector<Record>& of_its_deal);

struct RankedRecord {
  Record record;
  std::optional<int> rank;  // empty if no other table had this deal; level tables share one (1, 1, 3)
};

// One list for each deal, best first, in the order of their first games.
std::vector<std::vector<RankedRecord>> rank_by_deal(const std::vector<Record>& records);

// Each player's games and wins. There are no points.
std::vector<history::Standing> standings(const std::vector<Record>& records);

}  // namespace steward::commission
