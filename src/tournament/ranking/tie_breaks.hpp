// The figures that order players with equal points, as exact fractions. Only ranking/ sees these.
#pragma once

#include <span>
#include <string>
#include <vector>

#include <gmpxx.h>

#include "tournament/ranking/standings.hpp"

namespace steward::tournament {

// Fractions have arbitrary precision, because the mean of up to 99 shares can have a denominator of hundreds
// of bits.
using Fraction = mpq_class;

Fraction fraction(int numerator, int denominator);
double to_double(const Fraction& value);

// Players who are equal in everything that has been compared so far.
struct Level {
  std::span<const PlayerId> players;  // sorted
  bool have_all_met = false;
};

class TieBreakFigures {
 public:
  TieBreakFigures(const Event& event, DivisionId division, int last_round);

  const events::Scoring& scoring() const { return scoring_; }
  const Tally& tally_of(PlayerId player) const { return tallies_[player]; }
  Level level_of(std::span<const PlayerId> sorted) const;

  Fraction figure(events::TieBreak tie_break, PlayerId player, const Level& level = {}) const;
  // Returns the calculation of the figure as text, such as "(1/2 + 2/3) / 2 = 7/12".
  std::string arithmetic(events::TieBreak tie_break, PlayerId player, const Level& level) const;
  // Returns the shares from which OMW, GW and OGW are calculated.
  Working shares(PlayerId player) const;
  // Returns the player's points from matches against the players in `sorted`, whether or not all have met.
  int points_among(PlayerId player, std::span<const PlayerId> sorted) const;

 private:
  struct Sum;
  struct Formula;
  static const Formula& formula_of(events::TieBreak tie_break);

  void omw(PlayerId player, const Level&, Sum& sum) const;
  void gw(PlayerId player, const Level&, Sum& sum) const;
  void ogw(PlayerId player, const Level&, Sum& sum) const;
  void head_to_head(PlayerId player, const Level& level, Sum& sum) const;
  void buchholz(PlayerId player, const Level&, Sum& sum) const;
  void buchholz_cut1(PlayerId player, const Level&, Sum& sum) const;
  void sonneborn_berger(PlayerId player, const Level&, Sum& sum) const;
  void game_difference(PlayerId player, const Level&, Sum& sum) const;
  void games_won(PlayerId player, const Level&, Sum& sum) const;
  void wins(PlayerId player, const Level&, Sum& sum) const;
  void table_share(PlayerId player, const Level&, Sum& sum) const;
  void score(PlayerId player, const Level&, Sum& sum) const;
  void world_left(PlayerId player, const Level&, Sum& sum) const;
  void rounds_taken(PlayerId player, const Level&, Sum& sum) const;
  void spirit(PlayerId player, const Level&, Sum& sum) const;
  void placed(PlayerId player, const Level&, Sum& sum) const;

  Share match_share(PlayerId player) const;
  Share game_share(PlayerId player) const;
  template <class Visit>
  void for_each_opponent(PlayerId player, const Visit& visit) const;

  const Event& event_;
  events::Scoring scoring_;
  PerPlayer<Tally> tallies_;
  Fraction floor_;
  Fraction own_floor_;
  PerPlayer<Fraction> matches_;  // each player's share of match points, raised to the floor
  PerPlayer<Fraction> games_;
};

}  // namespace steward::tournament
