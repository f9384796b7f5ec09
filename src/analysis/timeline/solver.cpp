#include "analysis/timeline/solver.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "analysis/timeline/easy_game.hpp"
#include "analysis/timeline/move_order.hpp"
#include "analysis/timeline/position_table.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"

namespace steward::analysis {
namespace {

class Search {
 public:
  Search(const timeline::Game& game, std::size_t bytes)
      : board_(game), easy_game_(board_), order_(board_, game.variant().draw), bytes_(bytes) {}

  // Searches from the start, until `nodes()` reaches `until`.
  Solvability run(std::int64_t until) {
    while (!path_.empty()) back_up();
    steps_.clear();
    reached_.clear();
    for (expand(); board_.cards_left() > 0;) {
      while (!path_.empty() && steps_.size() == path_.back().untried_below) back_up();
      if (steps_.empty()) return Solvability::unsolvable;
      if (nodes_ >= until || bytes_used() > bytes_) return Solvability::unknown;
      const Board::Step step = steps_.back().step;
      steps_.pop_back();
      path_.push_back({step, steps_.size()});
      board_.make(step);
      expand();
    }
    return Solvability::solved;
  }

  void shake(Seed seed) { order_.shake(seed); }
  std::int64_t nodes() const { return nodes_; }

  std::vector<timeline::Move> moves() const {
    return mapped(path_, [&](const Frame& frame) { return board_.move_of(frame.step); });
  }

 private:
  struct Frame {
    Board::Step step;
    std::size_t untried_below = 0;  // how many of `steps_` belong to earlier positions
  };

  void expand() {
    if (!reached_.insert(board_.fingerprint())) return;
    ++nodes_;
    const std::size_t before = steps_.size();
    order_.append_to(steps_);
    // Following a single move costs less than the test.
    const bool worth_testing = steps_.size() > before + 1 || path_.empty();
    if (worth_testing && !easy_game_.can_be_won()) steps_.resize(before);
  }

  void back_up() {
    board_.take_back(path_.back().step);
    path_.pop_back();
  }

  std::size_t bytes_used() const {
    // A vector may hold twice what it uses.
    return reached_.bytes() + 2 * (steps_.size() * sizeof(RankedStep) + path_.size() * sizeof(Frame));
  }

  Board board_;
  EasyGame easy_game_;
  MoveOrder order_;
  PositionTable reached_;
  std::vector<RankedStep> steps_;  // not yet tried, of every position on the path
  std::vector<Frame> path_;
  std::size_t bytes_;
  std::int64_t nodes_ = 0;
};

// Returns the moves, once they have won under the real rules.
std::vector<timeline::Move> refereed(timeline::Game game, std::vector<timeline::Move> moves) {
  for (const timeline::Move& move : moves) game.apply(move);
  if (!game.is_won()) throw std::logic_error("the solver's moves do not win");
  return moves;
}

}  // namespace

TimelineSolution solve(const timeline::Game& game, const SearchBudget& budget) {
  const std::int64_t short_search = std::int64_t{8} * (game.layout().cards_left() + 1);
  Search search(game, budget.mebibytes * limits::mebibyte);
  Solvability verdict = Solvability::unknown;
  for (std::uint64_t run = 1; verdict == Solvability::unknown && search.nodes() < budget.nodes; ++run) {
    const auto length = static_cast<std::int64_t>(std::has_single_bit(run) ? (run + 1) / 2 : 1);
    verdict = search.run(std::min(budget.nodes, search.nodes() + length * short_search));
    search.shake(derive(Seed{}, run));
  }
  if (verdict != Solvability::solved) return {verdict, {}, search.nodes()};
  return {verdict, refereed(game, search.moves()), search.nodes()};
}

}  // namespace steward::analysis
