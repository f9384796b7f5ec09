// The Lagrangian relaxation that gives selection.cpp its upper bounds, for one choice of Action. The "fees"
// are its Lagrange multipliers; selection.cpp explains them.
#pragma once

#include <array>
#include <cstdint>

#include "analysis/revival/selection_problem.hpp"

namespace steward::analysis {

// A haul's count, value and Impact, in the order in which they decide a game, summed over the Locations.
using Score = std::array<int, 3>;

enum class State : char { open, in, out };

struct Branch {
  std::vector<State> states;  // whether each candidate is in the deck, out of it, or undecided
  std::vector<double> fees;   // what each Location pays for each card that it can use
  // The weight of each figure of a Score. It is 1 for the figure that is being maximised and 0 for later
  // ones. For earlier figures it is a Lagrange multiplier.
  std::array<double, 3> weights{};
  std::size_t figure = 0;
};

struct Bound {
  double surplus = 0;        // the bound minus the target; below 0, no deck of the branch reaches it
  std::vector<bool> chosen;  // the relaxed deck: the cards that collect the most in fees
  std::vector<double> fees_collected;  // the sum of the fees for each card
  double least_chosen = 0;  // the lowest fees_collected of a chosen open card; 0 if the deck has room left
  double best_left_out = 0;
  std::vector<double> slope;   // the subgradient of the surplus, for each fee and then each weight
  std::vector<double> shares;  // the share of descent steps in which each card was chosen
};

class Relaxation {
 public:
  Relaxation(const SelectionProblem& problem, SelectionProblem::Action action);

  Branch root(std::size_t figure) const;
  // Returns whether some deck has all the cards that the branch marks as in, and none that it marks as out.
  bool is_possible(const Branch& branch) const;
  Bound bound(const Branch& branch, const Score& target) const;
  // Takes one subgradient step: moves the fees and weights against `direction`, far enough to lower the bound
  // by about `drop` if the bound were linear.
  void descend(Branch& branch, const std::vector<double>& direction, double drop) const;

  // Returns the true score of a deck of these cards, without fees.
  Score score_of(const std::vector<bool>& chosen) const;
  // Returns the cost of one call of bound(), in the units of the search budget.
  std::int64_t work() const { return work_; }

 private:
  // In these structs, a card is identified by the index of its fee in Branch::fees.
  struct Top {
    std::size_t character;
    std::optional<std::size_t> partner;
    int impact;
    std::size_t best_basket;  // the index of the most expensive basket that its Impact pays for
  };
  struct Basket {
    unsigned long picks;
    Score score;
  };
  struct Location {
    std::size_t first_fee;  // the index of its first fee; the fees for its Resources come first
    std::size_t resources;
    std::vector<Top> tops;        // the highest Impact first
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
  std::vector<std::size_t> card_of_fee_;  // the card that each fee is for
  std::int64_t work_ = 0;
};

}  // namespace steward::analysis
