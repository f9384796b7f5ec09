#include "tournament/stages/table_numbers.hpp"

#include <fmt/format.h>

#include "base/lists.hpp"

namespace steward::tournament {

namespace {

// The first that any of its players has, and that is free.
Notices take_fixed_table(const Event& event, Match& match, std::multiset<int>& used) {
  const char* const shared = event.has_tables() ? "another player there has a fixed table too"
                                                : "the opponent has a fixed table too";
  Notices notices;
  for (const PlayerId id : match.seats()) {
    const Player& player = event[id];
    if (!player.fixed_table || match.table == player.fixed_table) continue;
    if (!match.table && !used.contains(*player.fixed_table)) {
      match.table = player.fixed_table;
      used.insert(*match.table);
    } else {
      notices.push_back(fmt::format("{} is not at table {} this round: {}.", player.name, *player.fixed_table,
                                    match.table ? shared : "it is taken"));
    }
  }
  return notices;
}

}  // namespace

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

Notices assign_tables(Event& event, DivisionId division) {
  Round& round = event[division].rounds.back();
  std::multiset<int> used = tables_in_use(event, round.number);
  Notices notices;
  for (Match& match : round.matches) {
    if (match.table || match.is_bye()) continue;
    append(notices, take_fixed_table(event, match, used));
  }

  // Another division's fixed tables stay free for it.
  for (const Player& player : event.players) {
    if (player.active && player.fixed_table && player.division != division) used.insert(*player.fixed_table);
  }
  int next = 1;
  for (Match& match : round.matches) {
    if (match.table || match.is_bye()) continue;
    while (used.contains(next)) ++next;
    match.table = next++;
  }
  return notices;
}

}  // namespace steward::tournament
