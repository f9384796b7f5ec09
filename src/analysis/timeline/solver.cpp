#include "analysis/timeline/solver.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <tuple>
#include <utility>
#include <vector>

#include "analysis/timeline/board.hpp"
#include "analysis/timeline/easy_game.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"

namespace steward::analysis {
namespace {

// A hash set of the positions that one search has reached. It never evicts one, because a search that
// revisited positions might not end; when memory runs out, the search must give up.

class PositionTable {
 public:
  void clear() {
    slots_.assign(first_slots, {});
    size_ = 0;
  }

  // Adds a position. Returns false if it was there already.
  bool insert(Fingerprint position) {
    if (2 * size_ == slots_.size()) grow();
    position.low |= 1;  // so that no position looks like an empty slot
    Fingerprint& slot = slot_of(position);
    if (slot == position) return false;
    slot = position;
    ++size_;
    return true;
  }

  // Returns the table's peak memory use during the next insert, which may have to grow it.
  std::size_t bytes() const {
    return slots_.size() * sizeof(Fingerprint) * (2 * size_ == slots_.size() ? 3 : 1);
  }

 private:
  static constexpr std::size_t first_slots = 1024;

  Fingerprint& slot_of(const Fingerprint& position) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t index = position.high & mask;
    while (slots_[index].low != 0 && slots_[index] != position) index = (index + 1) & mask;
    return slots_[index];
  }

  void grow() {
    std::vector<Fingerprint> old(2 * slots_.size());
    old.swap(slots_);
    for (const Fingerprint& position : old) {
      if (position.low != 0) slot_of(position) = position;
    }
  }

  std::vector<Fingerprint> slots_ = std::vector<Fingerprint>(first_slots);
  std::size_t size_ = 0;
};

// The moves worth trying in a position, and their order. Three kinds are pruned without losing any win:
//
// - All other moves, when a card can go to the Timeline and no card that fits on it is left. That card could
//   only be in the way, so any win can play it first and skip its other moves. Under draw=when-stuck it must
//   be played before the next draw anyway, so that draw is made in the same position.
// - Moves into any empty column but the first, and moves of a column's only card into an empty column. The
//   order of the columns does not matter.
// - Moves from the Stock, when a draw is always allowed, because drawing first gives the same result.

struct RankedStep {
  Board::Step step;
  std::int16_t rank = 0;  // the lowest is tried first
};

class MoveOrder {
 public:
  MoveOrder(const Board& board, timeline::Drawing drawing) : board_(board), drawing_(drawing) {}

  // Randomises the move order. Each move's rank gets a random offset, which is the same in every position.
  void randomise(Seed seed) { order_seed_ = seed; }

  // Appends the moves of the board's position, with the most promising last.
  void append_to(std::vector<RankedStep>& steps) const;

 private:
  std::optional<int> pile_with_harmless_card() const;
  // Appends the moves of a pile's top card. Returns true if none of them prevents a draw under
  // draw=when-stuck.
  bool append_card_moves(int from, std::vector<RankedStep>& steps) const;
  void append_draws(std::vector<RankedStep>& steps) const;
  RankedStep ranked(int from, int to, int rank) const;
  // Returns one past the last pile from which cards are played.
  int sources() const { return drawing_ == timeline::Drawing::any_time ? board_.stock() : board_.timeline(); }

  const Board& board_;
  timeline::Drawing drawing_;
  std::optional<Seed> order_seed_;
};

// The base ranks of moves; the lowest is tried first. `scatter` is the range of the random offset. It is wide
// on purpose, because after a failed search a very different one is the most likely to succeed.
enum Rank {
  play_from_waste = 0,
  uncover_own_stack = 30,
  play_from_column = 50,
  build = 70,
  draw = 100,
  idle = 140,
  cover_own_stack = 140,
  scatter = 250,
};

// Returns whether the pile holds an earlier card of the same stack, which must reach the Timeline first.
bool holds_earlier(const Board::Pile& pile, Board::Card card) {
  return std::ranges::any_of(
      pile, [&](Board::Card other) { return other.stack == card.stack && other.id < card.id; });
}

void MoveOrder::append_to(std::vector<RankedStep>& steps) const {
  if (const auto from = pile_with_harmless_card())
    return steps.push_back(ranked(*from, board_.timeline(), 0));
  const auto first = std::ssize(steps);
  bool stuck = true;
  for (int from = 0; from < sources(); ++from) {
    if (!board_.pile(from).empty()) stuck = append_card_moves(from, steps) && stuck;
  }
  if (stuck || drawing_ == timeline::Drawing::any_time) append_draws(steps);
  std::sort(steps.begin() + first, steps.end(), [](const RankedStep& a, const RankedStep& b) {
    return std::tie(a.rank, a.step.from, a.step.to) > std::tie(b.rank, b.step.from, b.step.to);
  });
}

std::optional<int> MoveOrder::pile_with_harmless_card() const {
  for (int from = 0; from < sources(); ++from) {
    const Board::Pile& pile = board_.pile(from);
    if (!pile.empty() && board_.is_playable(pile.back()) && !board_.can_be_built_on(pile.back())) return from;
  }
  return std::nullopt;
}

bool MoveOrder::append_card_moves(int from, std::vector<RankedStep>& steps) const {
  const Board::Pile& pile = board_.pile(from);
  const Board::Card card = pile.back();
  const bool in_tableau = from < board_.columns();
  const bool alone = in_tableau && pile.size() == 1;
  const bool can_return = in_tableau && !alone && board_.fits(card, pile[pile.size() - 2]);

  bool stuck = !board_.is_playable(card);
  if (!stuck)
    steps.push_back(ranked(from, board_.timeline(), in_tableau ? play_from_column : play_from_waste));
  bool wants_empty_column = card.fits_empty_column && !alone;
  for (int to = 0; to < board_.columns(); ++to) {
    const Board::Pile& column = board_.pile(to);
    if (column.empty() ? !std::exchange(wants_empty_column, false)
                       : to == from || !board_.fits(card, column.back())) {
      continue;
    }
    Rank rank = holds_earlier(pile, card) ? uncover_own_stack : build;
    if (can_return) rank = idle;
    if (holds_earlier(column, card)) rank = cover_own_stack;
    steps.push_back(ranked(from, to, rank));
    stuck = stuck && in_tableau &&
            !timeline::Variant::is_progress(pile.size(), board_.face_down(from), column.empty());
  }
  return stuck;
}

void MoveOrder::append_draws(std::vector<RankedStep>& steps) const {
  const Board::Pile& stock = board_.pile(board_.stock());
  for (int waste = board_.columns(); waste < board_.stock(); ++waste) {
    if (!stock.empty()) {
      steps.push_back(ranked(board_.stock(), waste,
                             holds_earlier(board_.pile(waste), stock.back()) ? cover_own_stack : draw));
    } else if (board_.redeals_left() > 0 && !board_.pile(waste).empty()) {
      const Board::Step redeal{static_cast<std::uint8_t>(board_.columns()),
                               static_cast<std::uint8_t>(board_.stock())};
      return steps.push_back({redeal, idle + scatter});
    }
  }
}

RankedStep MoveOrder::ranked(int from, int to, int rank) const {
  if (order_seed_) {
    const bool on_a_card = to < board_.columns() && !board_.pile(to).empty();
    const std::uint64_t target = on_a_card ? board_.pile(to).back().id : board_.cards() + to;
    const std::uint64_t move = target << 16 | board_.pile(from).back().id;
    const auto shift = static_cast<int>(Random(Seed{number(*order_seed_) ^ move}).next() % scatter);
    // A draw's offset stays near the middle of the range, because a draw that is tried first skips every
    // other move at once.
    const bool draws = to >= board_.columns() && to < board_.stock();
    rank += draws ? scatter / 2 + shift / 8 : shift;
  }
  return {{static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to)}, static_cast<std::int16_t>(rank)};
}

class Search {
 public:
  Search(const timeline::Game& game, std::size_t bytes)
      : board_(game), easy_game_(board_), order_(board_, game.variant().draw), bytes_(bytes) {}

  // Searches from the starting position, until it has a verdict, memory runs out, or nodes() reaches `until`.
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

  void randomise(Seed seed) { order_.randomise(seed); }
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
    // With only one move to try, making it costs less than playing the easy game.
    const bool worth_testing = steps_.size() > before + 1 || path_.empty();
    if (worth_testing && !easy_game_.can_be_won()) steps_.resize(before);
  }

  void back_up() {
    board_.take_back(path_.back().step);
    path_.pop_back();
  }

  std::size_t bytes_used() const {
    // A vector's capacity may be twice its size.
    return reached_.bytes() + 2 * (steps_.size() * sizeof(RankedStep) + path_.size() * sizeof(Frame));
  }

  Board board_;
  EasyGame easy_game_;
  MoveOrder order_;
  PositionTable reached_;
  std::vector<RankedStep> steps_;  // the untried moves of every position on the path
  std::vector<Frame> path_;
  std::size_t bytes_;
  std::int64_t nodes_ = 0;
};

// Checks that the moves win under the real rules, and returns them.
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
    search.randomise(derive(Seed{}, run));
  }
  if (verdict != Solvability::solved) return {verdict, {}, search.nodes()};
  return {verdict, refereed(game, search.moves()), search.nodes()};
}

}  // namespace steward::analysis
