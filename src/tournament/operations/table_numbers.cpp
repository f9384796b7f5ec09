#include "tournament/operations/table_numbers.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"

namespace steward::tournament {

std::multiset<int> tables_in_use(const Event& event, int round_number) {
  std::multiset<int> used;
  for (const Division& division : event.divisions) {
    for (const Round& round : division.rounds) {
      if (round.number != round_number && round.number != division.rounds_paired()) continue;
      for (const Match& match : round.matches) {
        if (match.table) used.insert(*match.table);
      }
    }
  }
  return used;
}

void TableNumbers::Free::take(int table) {
  for (; end <= table; ++end) gaps.insert(gaps.end(), end);
  gaps.erase(table);
}

int TableNumbers::Free::first_after(int table) const {
  const auto gap = gaps.upper_bound(table);
  return gap == gaps.end() ? std::max(end, table + 1) : *gap;
}

TableNumbers::TableNumbers(Event& event) : event_(event) {
  for (const Player& player : event.players) {
    if (player.active && player.fixed_table) wanted_[*player.fixed_table].insert(player.division);
  }
}

TableNumbers::Free& TableNumbers::free_in(int round) {
  const auto [entry, is_new] = free_.try_emplace(round);
  if (!is_new) return entry->second;
  for (const int table : tables_in_use(event_, round)) entry->second.take(table);
  return entry->second;
}

void TableNumbers::give(int table, Match& match) {
  match.table = table;
  for (auto& [round, free] : free_) free.take(table);
}

// Gives the match the first free fixed table of any of its players. Returns a notice for each player who does
// not get their fixed table.
Notices TableNumbers::give_fixed_table(Match& match, const Free& free) {
  Notices notices;
  for (const PlayerId id : match.seats) {
    const Player& player = event_[id];
    if (!player.fixed_table || match.table == player.fixed_table) continue;
    if (!match.table && free.has(*player.fixed_table)) {
      give(*player.fixed_table, match);
    } else {
      notices.push_back(
          fmt::format("{} is not at table {} this round: {}.", player.name, *player.fixed_table,
                      match.table ? "another player there has a fixed table too" : "it is taken"));
    }
  }
  return notices;
}

Notices TableNumbers::assign(DivisionId division) {
  Round& round = event_[division].rounds.back();
  const Free& free = free_in(round.number);
  Notices notices;
  for (Match& match : round.matches) {
    if (!match.table && !match.is_bye()) append(notices, give_fixed_table(match, free));
  }
  const auto is_kept_for_others = [&](int table) {
    const auto wanted = wanted_.find(table);
    return wanted != wanted_.end() && wanted->second.size() > wanted->second.count(division);
  };
  int table = event_[division].plan.first_table.value_or(1) - 1;
  for (Match& match : round.matches) {
    if (match.table || match.is_bye()) continue;
    do table = free.first_after(table);
    while (is_kept_for_others(table));
    give(table, match);
  }
  return notices;
}

}  // namespace steward::tournament
