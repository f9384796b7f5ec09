// Who sits where, with the players as numbers from 0.
#pragma once

#include <vector>

namespace steward::tournament::tables {

using TablePlayers = std::vector<int>;     // at one table, in the order of the seats
using Layout = std::vector<TablePlayers>;  // the tables of one round
using Timetable = std::vector<Layout>;

// Returns the layout adjusted to exactly these players and table sizes, moving as few players as possible.
// Players who need a seat are dealt round the tables in order. `sizes` must be sorted largest first.
Layout refitted(Layout layout, const std::vector<int>& players, const std::vector<int>& sizes);

}  // namespace steward::tournament::tables
