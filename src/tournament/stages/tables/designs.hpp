// Timetables in which no two players meet twice. Search alone does not find the tight ones, so they are
// built.
//
// Each construction gives neighbouring numbers to players who meet least. A smaller field leaves out the last
// numbers, and a group that takes neighbouring numbers is kept apart.
#pragma once

#include "tournament/stages/tables/layout.hpp"

namespace steward::tournament::tables {

// Returns the longest timetable that can be built, up to `rounds`, at tables that differ in size by at most
// one.
Timetable design_for(int players, int tables, int rounds);

// The constructions below assume full tables, and return an empty timetable where they do not apply.

// Builds a timetable by arranging the players in `seats` columns. Each table takes one from every column.
Timetable transversal_design(int tables, int seats, int rounds);

// Builds a timetable for tables of four. One round is found by search, and every other is a shift of it.
Timetable shifted_design(int tables);

// Builds a timetable of ten rounds for eight tables of four.
Timetable doubled_design(int tables);

}  // namespace steward::tournament::tables
