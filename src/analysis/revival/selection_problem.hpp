// The choice of cards for a Basic deck, as a purely numerical problem. A card is an index into `candidates`.
#pragma once

#include <optional>
#include <vector>

#include "rules/revival/purchase.hpp"

namespace steward::analysis {

struct SelectionProblem {
  struct Candidate {
    bool is_character = false;
    bool is_kept = false;  // already in the deck, so it uses none of the places counted below
  };
  // A possible top row: a Character, perhaps with a Partner.
  struct Top {
    std::size_t character = 0;
    std::optional<std::size_t> partner;
    int points = 0;
  };
  struct Location {
    std::vector<Top> tops;
    std::vector<std::size_t> resources;
    std::vector<revival::Basket> baskets;  // every combination of those Resources
  };
  struct Action {
    int points = 0;  // the bottom row, including its Power-Ups
    int places = 0;  // the places in the deck that it leaves for the candidates
  };

  std::vector<Candidate> candidates;
  std::vector<Location> locations;
  std::vector<Action> actions;
  int places_for_characters = 0;
  revival::WinnerBy winner_by = revival::WinnerBy::count;
};

}  // namespace steward::analysis
