#pragma once

#include <map>
#include <set>

#include "tournament/event/event.hpp"

namespace steward::tournament {

// Gives tables to matches that are already paired, so a fixed table never changes who meets. No number is
// shared with another division's last round, or its round of the same number: a table and a round always name
// one match. While it exists, nothing else may number a table or add a round.
class TableNumbers {
 public:
  explicit TableNumbers(Event& event);

  // Numbers the matches of the division's last round that have no table yet.
  Notices assign(DivisionId division);

 private:
  // The numbers that are free for a round: the `gaps`, and all from `end` on.
  struct Free {
    std::set<int> gaps;
    int end = 1;

    bool has(int table) const { return table >= end || gaps.contains(table); }
    void take(int table);
    int first_after(int table) const;
  };

  Free& free_in(int round);
  void give(int table, Match& match);
  Notices give_fixed_table(Match& match, const Free& free);

  Event& event_;
  std::map<int, Free> free_;                    // by round
  std::map<int, std::set<DivisionId>> wanted_;  // each fixed table, and the divisions of its players
};

// Returns the table numbers used in every division's last round, and in its round with this number.
std::multiset<int> tables_in_use(const Event& event, int round_number);

}  // namespace steward::tournament
