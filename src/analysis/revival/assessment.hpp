// Measures how a deck does by itself, against an opponent who only hands over Locations.
//
// In Basic the opponent has no other influence, so each Location is played once and the result is exact. In
// Competitive each Location is played as the first, second and third game of a match, so that running out of
// cards is taken into account.
#pragma once

#include <map>
#include <vector>

#include "rules/revival/deck_rules.hpp"
#include "rules/revival/match.hpp"

namespace steward::analysis {

// Totals over a number of games.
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
  // For each Location, how it plays as the first game of a match. The assessed deck has the first seat.
  std::map<revival::CardId, revival::PlayedGame> openings;
  Figures overall;
  std::map<revival::CardId, int> plays;  // the number of games in which each card was played, if any
};

class Assessor {
 public:
  // The order of the Locations makes no difference, nor does naming one twice.
  Assessor(const revival::Terms& terms, std::vector<revival::CardId> locations);

  const revival::Terms& terms() const { return terms_; }
  const std::vector<revival::CardId>& locations() const { return locations_; }

  Assessment assess(const revival::Deck& deck) const;
  // Returns only the haul of Assessment::overall, and is faster than assess().
  revival::Haul total(const revival::Deck& deck) const;

  // Returns one entry for each copy that is never played, and that the deck could legally do without.
  std::vector<revival::CardId> dead_cards(revival::Deck deck, const revival::DeckRules& rules) const;

  // Returns the copies whose full value shows without a real opponent. It leaves out Locations, low-value
  // Actions, Change of Plans, Disasters and Silver Characters, whose value depends on the opponent.
  std::vector<revival::CardId> measurable(const revival::Deck& deck) const;
  static bool is_measurable(const revival::Card& card);

 private:
  std::vector<revival::CardId> handed_over(std::size_t start) const;
  std::vector<revival::Match> play(const revival::Deck& deck) const;

  revival::Terms terms_;
  std::vector<revival::CardId> locations_;
  std::vector<revival::Holding> opponents_;  // one for each match, holding only that match's Locations
};

}  // namespace steward::analysis
