// The bound that selection.cpp searches with, for one Action.
#pragma once

#include <array>
#include <cstdint>

#include "analysis/revival/selection_problem.hpp"

namespace steward::analysis {

// The figures of a haul in the order in which they count, added up over the Locations.
using Score = std::array<int, 3>;

enum class State : char { open, in, out };

struct Branch {
  std::vector<State> states;  // of each candidate
  std::vector<double> fees;   // that each Location pays for each card that it can use
  std::array<double, 3>
      weights{};  // of the figures: 1 for the one that is being raised, and 0 for later ones
  std::size_t figure = 0;
};

struct Bound {
  double surplus = 0;           // over the target; below 0, no deck of the branch reaches it
  std::vector<bool> chosen;     // the cards that collect the most
  std::vector<double> takings;  // of each card
  double least_chosen = 0;      // among the open cards
  double best_left_out = 0;
  std::vector<double> slope;   // of the surplus, along each fee and then each weight
  std::vector<double> shares;  // how often each card was chosen on the way here
};

class Relaxation {
 public:
  Relaxation(const SelectionProblem& problem, SelectionProblem::Action action);

  Branch root(std::size_t figure) const;
  // Whether any deck has the cards that are in, and none that are out.
  bool is_possible(const Branch& branch) const;
  Bound bound(const Branch& branch, const Score& target) const;
  // Moves against `direction`, far enough to lower the bound by `drop` if it were flat.
  void descend(Branch& branch, const std::vector<double>& direction, double drop) const;

  // What these cards really buy.
  Score score_of(const std::vector<bool>& chosen) const;
  // Of one bound.
  std::int64_t work() const { return work_; }

 private:
  // Here a card is the position of its fee.
  struct Top {
    std::size_t character;
    std::optional<std::size_t> partner;
    int impact;
    std::size_t best_basket;  // the last that it can pay for
  };
  struct Basket {
    unsigned long picks;
    Score score;
  };
  struct Location {
    std::size_t first_fee;  // those of its Resources come first
    std::size_t resources;
    std::vector<Top> tops;        // the highest first
    std::vector<Basket> baskets;  // the cheapest first
  };
  struct Room {
    int places;
    int for_characters;
    bool has_character;
  };

  void add_location(const SelectionProblem::Location& location, int bottom_row);
  Room room_in(const Branch& branch) const;
  double best_play(const Location& location, const Branch& branch, Bound& bound, Score& score) const;
  double choose_cards(const Branch& branch, Bound& bound) const;

  const SelectionProblem& problem_;
  int places_;
  std::vector<Location> locations_;
  std::vector<std::size_t> payee_;  // the card that each fee is for
  std::int64_t work_ = 0;
};

}  // namespace steward::analysis
