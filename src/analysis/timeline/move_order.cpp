#include "analysis/timeline/move_order.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace steward::analysis {
namespace {

// The scatter is wide on purpose: a search that failed gains most from a very different next one.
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

// Whether the pile holds an earlier card of the same stack, which must reach the Timeline first.
bool holds_earlier(const Board::Pile& pile, Board::Card card) {
  return std::ranges::any_of(
      pile, [&](Board::Card other) { return other.stack == card.stack && other.id < card.id; });
}

}  // namespace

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
    if (!pile.empty() && board_.is_playable(pile.back()) && !board_.has_guests(pile.back())) return from;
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
  if (taste_) {
    const bool on_a_card = to < board_.columns() && !board_.pile(to).empty();
    const std::uint64_t target = on_a_card ? board_.pile(to).back().id : board_.cards() + to;
    const std::uint64_t move = target << 16 | board_.pile(from).back().id;
    const auto shift = static_cast<int>(Random(Seed{number(*taste_) ^ move}).next() % scatter);
    // Draws stay near the middle, since one that comes first passes up every other move at once.
    const bool draws = to >= board_.columns() && to < board_.stock();
    rank += draws ? scatter / 2 + shift / 8 : shift;
  }
  return {{static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to)}, static_cast<std::int16_t>(rank)};
}

}  // namespace steward::analysis
