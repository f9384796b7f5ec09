#include "tournament/stages/tables/designs.hpp"

#include <algorithm>
#include <numeric>

#include "base/lists.hpp"
#include "tournament/stages/tables/arithmetic.hpp"

namespace steward::tournament::tables {
namespace {

// Keeps only the first `players` players, and removes the rounds that then have two empty seats at one table.
Timetable only_first(int players, Timetable timetable, int seats) {
  for (Layout& layout : timetable) {
    for (TablePlayers& company : layout)
      std::erase_if(company, [&](int player) { return player >= players; });
  }
  std::erase_if(timetable, [&](const Layout& layout) {
    return std::ranges::any_of(layout,
                               [&](const TablePlayers& company) { return std::ssize(company) < seats - 1; });
  });
  return timetable;
}

// Returns further rounds, in which players meet only others of their own column.
Timetable within_columns(int height, int seats, int rounds) {
  return mapped(transversal_design(height / seats, seats, rounds), [&](const Layout& of_one) {
    Layout all;
    for (int column = 0; column < seats; ++column) {
      for (const TablePlayers& company : of_one)
        all.push_back(mapped(company, [&](int row) { return column * height + row; }));
    }
    return all;
  });
}

}  // namespace

// Table t of round r takes row t + r * c of column c. Two columns therefore give new pairs in each round,
// until r times their distance repeats an earlier value. In a finite field, it differs for every r.
Timetable transversal_design(int tables, int seats, int rounds) {
  const Arithmetic arithmetic(tables);
  int period = tables;
  for (int distance = 1; distance < seats; ++distance) {
    if (!arithmetic.is_field() || distance >= tables)
      period = std::min(period, tables / std::gcd(tables, distance));
  }
  Timetable timetable(std::min(rounds, period), Layout(tables));
  for (int round = 0; round < std::ssize(timetable); ++round) {
    for (int table = 0; table < tables; ++table) {
      for (int column = 0; column < seats; ++column) {
        const int row = arithmetic.plus(table, arithmetic.times(round, column));
        timetable[round][table].push_back(column * tables + row);
      }
    }
  }
  if (seats > 1 && tables % seats == 0 && rounds > period)
    append(timetable, within_columns(tables, seats, rounds - period));
  return timetable;
}

Timetable design_for(int players, int tables, int rounds) {
  const int seats = (players + tables - 1) / tables;
  Timetable best = only_first(players, transversal_design(tables, seats, rounds), seats);
  for (const auto construction : {shifted_design, doubled_design}) {
    if (seats != 4 || std::ssize(best) == rounds) break;
    Timetable other = only_first(players, construction(tables), seats);
    if (other.size() > best.size()) best = std::move(other);
  }
  if (std::ssize(best) > rounds) best.resize(rounds);
  return best;
}

}  // namespace steward::tournament::tables
