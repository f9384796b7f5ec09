// How a deck does by itself, against an opponent who only hands over Locations.
//
// In Basic that is all there is to know, and each Location is played once, exactly. In Competitive each is
// played as the first, second and third game of a match, so that running out of cards counts.
#pragma once

#include <map>
#include <vector>

#include "rules/revival/deck_rules.hpp"
#include "rules/revival/match.hpp"

namespace steward::analysis {

// Sums over some games.
struct Figures {
  int games = 0;
  int with_partner = 0;
  revival::Haul haul;

  void add(const Figures& more) {
    *this = {games + more.games, with_partner + more.with_partner, haul + more.haul};
  }
  double per_game(int sum) const { return games == 0 ? 0 : static_cast<double>(sum) / games; }
};

struct Assessment {
  std::map<revival::CardId, Figures> by_location;
  std::map<revival::CardId, revival::PlayedGame>
      openings;  // each Location as a first game, in the first seat
  Figures overall;
  std::map<revival::CardId, int> plays;  // in how many games each card was played, if in any
};

class Assessor {
 public:
  // The order of the Locations makes no difference, nor does naming one twice.
  Assessor(const revival::Terms& terms, std::vector<revival::CardId> locations);

  const revival::Terms& terms() const { return terms_; }
  const std::vector<revival::CardId>& locations() const { return locations_; }

  Assessment assess(const revival::Deck& deck) const;
  // Assessment::overall alone, and sooner.
  revival::Haul total(const revival::Deck& deck) const;

  // One entry for each copy that is never played, and that the deck could do without.
  std::vector<revival::CardId> dead_cards(revival::Deck deck, const revival::DeckRules& rules) const;

  // The copies whose whole use shows in such play. What Locations, low-value Actions, Change of Plans,
  // Disasters and Silver Characters are worth depends on the opponent.
  std::vector<revival::CardId> measurable(const revival::Deck& deck) const;
  static bool is_measurable(const revival::Card& card);

 private:
  std::vector<revival::CardId> handed_over(std::size_t start) const;
  std::vector<revival::Match> play(const revival::Deck& deck) const;

  revival::Terms terms_;
  std::vector<revival::CardId> locations_;
  std::vector<revival::Holding> opponents_;  // one for each match, with only the Locations for it
};

}  // namespace steward::analysis
