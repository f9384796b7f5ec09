// Runs branch and bound once for each figure of a haul, in the order in which they decide a game: by default
// the count, then the value, then the Impact.
//
// The bound is a Lagrangian relaxation. Each Location may use any card, but pays a fee for it, and the
// relaxed deck is the cards that collect the most in fees. Whatever the fees, no real deck scores more than
// the Locations' scores after fees plus the fees that the relaxed deck collects. So the search adjusts the
// fees until this bound falls below its target, or else branches on a card that keeps entering and leaving
// the relaxed deck.
#include "analysis/revival/selection.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/revival/relaxation.hpp"

namespace steward::analysis {
namespace {

class Search {
 public:
  explicit Search(const SelectionProblem& problem) : problem_(problem) {}

  Selection run(std::int64_t budget) && {
    for (figure_ = 0; figure_ < best_score_.size(); ++figure_) {
      // Part of the budget is reserved, so that a hard case cannot starve the later figures and Actions.
      const std::int64_t reserve = budget * static_cast<std::int64_t>(best_score_.size() - figure_ - 1) / 10;
      for (action_ = 0; action_ < problem_.actions.size(); ++action_) {
        Relaxation relaxation(problem_, problem_.actions[action_]);
        limit_ = work_ + (budget - reserve - work_) * (action_ + 1 < problem_.actions.size() ? 4 : 5) / 5;
        std::vector<Branch> root;
        for (std::size_t figure = 0; figure <= figure_; ++figure) root.push_back(relaxation.root(figure));
        explore(relaxation, std::move(root), root_steps);
      }
    }
    return std::move(best_);
  }

 private:
  static constexpr int root_steps = 400;
  static constexpr int branch_steps = 90;

  // Returns the score needed to beat the best so far: equal in the earlier figures, and one more in the
  // current.
  Score target() const {
    Score wanted = best_score_;
    ++wanted[figure_];
    return wanted;
  }

  void consider(const Relaxation& relaxation, const std::vector<bool>& chosen) {
    const Score score = relaxation.score_of(chosen);
    if (!best_.chosen.empty() && score <= best_score_) return;
    best_score_ = score;
    best_.action = action_;
    best_.chosen = chosen;
  }

  // Searches one branch. `views` holds it once for each figure so far, each with its own fees, because having
  // to match the best in the earlier figures already decides most cards.
  void explore(Relaxation& relaxation, std::vector<Branch> views, int steps) {
    const auto decide = [&](const std::vector<State>& states) {
      for (Branch& view : views) view.states = states;
    };
    for (;; steps = branch_steps) {
      std::optional<Bound> bound;
      bool has_settled = false;
      for (Branch& view : views) {
        if (!relaxation.is_possible(view)) return;
        bound = tighten(relaxation, view, steps);
        if (!bound) return;
        if (work_ > limit_) return void(best_.proved = false);
        has_settled = settle(view, *bound);
        decide(view.states);
      }
      if (has_settled) continue;
      const auto disputed = branching_card(views.back(), *bound);
      if (!disputed) return;
      std::vector<State> states = views.back().states;
      states[*disputed] = State::in;
      decide(states);
      explore(relaxation, views, branch_steps);
      states[*disputed] = State::out;
      decide(states);
    }
  }

  // Lowers the bound by subgradient descent with momentum, and returns the lowest bound found. The result is
  // empty if the branch is shown to hold no better deck.
  std::optional<Bound> tighten(Relaxation& relaxation, Branch& branch, int steps) {
    constexpr double tolerance = 1e-6;
    constexpr double overshoot = 0.5;
    constexpr double memory = 0.8;
    constexpr int patience = 20;
    std::optional<Bound> lowest;
    Branch at_lowest;
    std::vector<double> direction;
    std::vector<double> shares(branch.states.size());
    double pace = 0.35;
    for (int step = 0, idle = 0; step < steps && (step == 0 || work_ <= limit_); ++step) {
      Bound bound = relaxation.bound(branch, target());
      work_ += relaxation.work();
      if (bound.surplus < -tolerance && !best_.chosen.empty()) return std::nullopt;
      consider(relaxation, bound.chosen);

      direction.resize(bound.slope.size());
      const double kept = step == 0 ? 0 : memory;
      for (std::size_t i = 0; i < direction.size(); ++i)
        direction[i] = kept * direction[i] + (1 - kept) * bound.slope[i];
      for (std::size_t i = 0; i < shares.size(); ++i) shares[i] += bound.chosen[i] ? 1.0 / steps : 0;
      const double surplus = bound.surplus;
      if (!lowest || surplus < lowest->surplus) {
        std::tie(lowest, at_lowest, idle) = std::tuple(std::move(bound), branch, 0);
      } else if (++idle % patience == 0) {
        pace /= 2;
      }
      relaxation.descend(branch, direction, pace * (surplus + overshoot));
    }
    branch = std::move(at_lowest);
    lowest->shares = std::move(shares);
    return lowest;
  }

  // Fixes each open card as in or out if the opposite choice would take the bound below the target. Returns
  // whether any card was fixed.
  static bool settle(Branch& branch, const Bound& bound) {
    constexpr double tolerance = 1e-6;
    bool any = false;
    for (std::size_t card = 0; card < branch.states.size(); ++card) {
      const double cost_of_changing = bound.chosen[card] ? bound.fees_collected[card] - bound.best_left_out
                                                         : bound.least_chosen - bound.fees_collected[card];
      if (branch.states[card] != State::open || cost_of_changing <= bound.surplus + tolerance) continue;
      branch.states[card] = bound.chosen[card] ? State::in : State::out;
      any = true;
    }
    return any;
  }

  static std::optional<std::size_t> branching_card(const Branch& branch, const Bound& bound) {
    std::optional<std::size_t> found;
    double most = -1;
    for (std::size_t card = 0; card < branch.states.size(); ++card) {
      const double doubt = bound.shares[card] * (1 - bound.shares[card]) * bound.fees_collected[card];
      if (branch.states[card] == State::open && std::abs(doubt) > most)
        std::tie(found, most) = std::pair(card, std::abs(doubt));
    }
    return found;
  }

  const SelectionProblem& problem_;
  Selection best_;
  Score best_score_{};
  std::size_t figure_ = 0;
  std::size_t action_ = 0;
  std::int64_t work_ = 0;
  std::int64_t limit_ = 0;
};

}  // namespace

Selection best_selection(const SelectionProblem& problem, std::int64_t budget) {
  return Search(problem).run(budget);
}

}  // namespace steward::analysis
