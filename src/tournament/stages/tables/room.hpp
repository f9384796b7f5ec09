// The rounds that are played and those that are planned, with what an exchange of seats would do to each aim.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "tournament/stages/tables/layout.hpp"

namespace steward::tournament::tables {

// In their strict order.
enum class Aim { new_company, small_tables, groups_apart, seats };

// For each aim; less is better. Shares are fair when the squares of the players' counts add up to least.
struct Cost {
  std::array<int, 4> by_aim{};

  int& operator[](Aim aim) { return by_aim[static_cast<std::size_t>(aim)]; }
  Cost& operator+=(const Cost& other);
  auto operator<=>(const Cost&) const = default;
};

struct Sitter {
  int round = 0;  // of the planned ones
  int player = 0;
};

class Room {
 public:
  static constexpr int no_group = 0;

  // `groups` has an entry for every player.
  Room(std::vector<int> groups, const Timetable& played, Timetable planned);

  const Timetable& planned() const { return planned_; }
  bool is_seated(Sitter sitter) const { return table_of(sitter) < absent; }
  const TablePlayers& players_of(Sitter sitter) const { return planned_[sitter.round][table_of(sitter)]; }

  // Those who keep the aim from being met in full.
  std::vector<Sitter> troubled(Aim aim);
  bool is_troubled(Sitter sitter, Aim aim) const;
  // The aims after `last` are left at 0.
  Cost cost_of_exchange(Sitter sitter, int other, Aim last) const;
  void exchange(Sitter sitter, int other);

  // Roughly how many numbers cost_of_exchange compares.
  int work_of_exchange() const { return widest_ * (rounds_ + 16); }

 private:
  // Each absent player has a number of their own, from this one up.
  static constexpr int absent = 1 << 15;

  int table_of(Sitter sitter) const { return tables_[sitter.player * rounds_ + played_ + sitter.round]; }
  int seat_of(Sitter sitter) const;
  bool is_at_small_table(Sitter sitter) const;
  int meetings(int a, int b) const;
  // Of the company, apart from `without`: how many the player meets in another round, or shares a group with.
  int known_among(Sitter sitter, const TablePlayers& company, int without) const;
  int group_among(int player, const TablePlayers& company, int without) const;
  bool has_had_too_often(int player, int seat) const;
  void count(const Layout& layout, int round);

  std::vector<int> groups_;
  Timetable planned_;
  int played_;
  int rounds_;
  int widest_ = 0;
  int fair_small_tables_ = 0;          // the most for one player, as troubled() last found it
  std::vector<std::uint16_t> tables_;  // by player, then round
  std::vector<int> small_tables_;      // by player
  std::vector<int> seats_;             // by player, then seat
};

}  // namespace steward::tournament::tables
