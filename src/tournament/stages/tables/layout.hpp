// Who sits where, with the players as numbers from 0.
#pragma once

#include <vector>

namespace steward::tournament::tables {

using TablePlayers = std::vector<int>;     // at one table, in the order of the seats
using Layout = std::vector<TablePlayers>;  // of one round
using Timetable = std::vector<Layout>;

// The layout for exactly these players, at tables of these sizes, with as few as possible moved. Those who
// need a seat are dealt round the tables in their order. `sizes` come largest first.
Layout refitted(Layout layout, const std::vector<int>& players, const std::vector<int>& sizes);

}  // namespace steward::tournament::tables
