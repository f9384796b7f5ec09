// Holds the played and planned rounds for the seating search, and computes how an exchange of seats would
// affect each aim.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "tournament/stages/tables/layout.hpp"

namespace steward::tournament::tables {

// The aims of seating, in strict order of priority: no repeated meetings, a fair share of the smaller tables,
// groups kept apart, and a fair share of each seat position.
enum class Aim { no_repeats, small_tables, groups_apart, seats };

// A cost for each aim; less is better. Fairness is measured by the sum of the squares of the players' counts.
struct Cost {
  std::array<int, 4> by_aim{};

  int& operator[](Aim aim) { return by_aim[static_cast<std::size_t>(aim)]; }
  Cost& operator+=(const Cost& other);
  auto operator<=>(const Cost&) const = default;
};

struct PlayerInRound {
  int round = 0;  // an index into the planned rounds
  int player = 0;
};

class Room {
 public:
  static constexpr int no_group = 0;

  // `groups` has an entry for every player.
  Room(std::vector<int> groups, const Timetable& played, Timetable planned);

  const Timetable& planned() const { return planned_; }
  bool is_seated(PlayerInRound sitter) const { return table_of(sitter) < absent; }
  const TablePlayers& players_of(PlayerInRound sitter) const {
    return planned_[sitter.round][table_of(sitter)];
  }

  // Returns the players whose seats violate this aim.
  std::vector<PlayerInRound> troubled(Aim aim);
  bool violates_aim(PlayerInRound sitter, Aim aim) const;
  // Returns the change in cost if the two players exchanged seats. The aims after `last` are left at 0.
  Cost cost_of_exchange(PlayerInRound sitter, int other, Aim last) const;
  void exchange(PlayerInRound sitter, int other);

  // Returns roughly how many numbers cost_of_exchange compares.
  int work_of_exchange() const { return widest_ * (rounds_ + 16); }

 private:
  // Each absent player gets a unique table number, from this one up, so that they meet nobody.
  static constexpr int absent = 1 << 15;

  int table_of(PlayerInRound sitter) const {
    return tables_[sitter.player * rounds_ + played_ + sitter.round];
  }
  int seat_of(PlayerInRound sitter) const;
  bool is_at_small_table(PlayerInRound sitter) const;
  int meetings(int a, int b) const;
  // These count the players of `company`, apart from `without`, whom the player meets in another round, or
  // who are in the player's group.
  int known_among(PlayerInRound sitter, const TablePlayers& company, int without) const;
  int group_among(int player, const TablePlayers& company, int without) const;
  bool is_seat_overused(int player, int seat) const;
  void count(const Layout& layout, int round);

  std::vector<int> groups_;
  Timetable planned_;
  int played_;
  int rounds_;
  int widest_ = 0;
  int fair_small_tables_ = 0;          // the most small tables that is fair for one player; set by troubled()
  std::vector<std::uint16_t> tables_;  // the table number, by player and then round
  std::vector<int> small_tables_;      // how often each player sits at a small table
  std::vector<int> seats_;             // how often each player has each seat, by player and then seat
};

}  // namespace steward::tournament::tables
