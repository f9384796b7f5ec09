// Timetables in which no two players meet twice. Search alone does not find the tight ones, so they are
// built.
//
// Each construction gives neighbouring numbers to players who meet least. A smaller field leaves out the last
// numbers, and a group that takes neighbouring numbers is kept apart.
#pragma once

#include "tournament/stages/tables/layout.hpp"

namespace steward::tournament::tables {

// The longest that we can build, up to `rounds`, at tables that differ in size by at most one.
Timetable design_for(int players, int tables, int rounds);

// The rest are for full tables, and give an empty timetable where they do not apply.

// The players stand in `seats` columns, and each table takes one from every column.
Timetable transversal_design(int tables, int seats, int rounds);

// For tables of four. One round is found by search, and every other is a shift of it.
Timetable shifted_design(int tables);

// For eight tables of four: ten rounds.
Timetable doubled_design(int tables);

}  // namespace steward::tournament::tables
