#include "analysis/timeline/board.hpp"

#include <algorithm>
#include <bit>

namespace steward::analysis {

Board::Board(const timeline::Game& game)
    : piles_(game.layout().sources().size() + 1),
      columns_(static_cast<int>(game.layout().tableau.size())),
      redeals_left_(game.layout().redeals_left),
      waste_order_matters_(redeals_left_ > 0) {
  const timeline::Variant& variant = game.variant();
  const timeline::Layout& layout = game.layout();
  const auto stack_of = [&](history::Letter letter) {
    return std::ranges::find(variant.stacks, letter, &history::Stack::letter) - variant.stacks.begin();
  };
  guests_.resize(variant.stacks.size());
  for (const auto& [letter, size] : variant.stacks) {
    needed_.push_back(cards_ + layout.row_length(letter));
    ends_.push_back(cards_ += size);
    for (const history::Letter host : variant.letters_it_fits_on({letter, 1, size})) {
      guests_[stack_of(host)] |= Letters{1} << stack_of(letter);
    }
  }
  piles_.back().resize(layout.cards_placed());
  int number = 0;
  for (const timeline::Spot spot : layout.sources()) {
    for (const history::Label& label : *layout.pile(spot)) {
      const auto stack = static_cast<std::uint8_t>(stack_of(label.stack));
      const Card card{static_cast<std::uint16_t>(ends_[stack] - label.of + label.position - 1), stack,
                      timeline::Variant::fits_empty_column(label)};
      toggle(number, card);
      piles_[number].push_back(card);
    }
    ++number;
  }
  for (int column = 0; column < columns_; ++column) {
    face_down_.push_back(variant.draw == timeline::Drawing::when_stuck ? game.face_down(column) : 0);
    for (std::size_t i = 0; i < face_down_.back(); ++i) toggle_face_down(piles_[column][i]);
  }
}

bool Board::can_be_built_on(Card card) const {
  for (Letters guests = guests_[card.stack]; guests != 0; guests &= guests - 1) {
    const int stack = std::countr_zero(guests);
    if (ends_[stack] - needed_[stack] > (stack == card.stack ? 1 : 0)) return true;
  }
  return false;
}

Fingerprint Board::fingerprint() const {
  return {fingerprint_.low, fingerprint_.high + static_cast<std::uint64_t>(redeals_left_)};
}

// Toggles in the fingerprint the fact that `card` lies on the current top of `pile`.
void Board::toggle(int pile, Card card) {
  int floor = pile;
  if (pile < columns_) floor = 0;
  if (pile >= columns_ && pile < stock() && !waste_order_matters_) floor = columns_;
  const std::uint64_t under = piles_[pile].empty() ? cards_ + floor : piles_[pile].back().id;
  Random bits(Seed{under << 16 | card.id});
  fingerprint_.low ^= bits.next();
  fingerprint_.high ^= bits.next();
}

// Toggles in the fingerprint the fact that `card` is face down. Its seed differs from every seed in toggle().
void Board::toggle_face_down(Card card) {
  Random bits(Seed{~std::uint64_t{card.id}});
  fingerprint_.low ^= bits.next();
  fingerprint_.high ^= bits.next();
}

void Board::transfer(int from, int to) {
  const Card card = piles_[from].back();
  piles_[from].pop_back();
  if (from == timeline()) {
    --needed_[card.stack];
  } else {
    toggle(from, card);
  }
  if (to == timeline()) {
    ++needed_[card.stack];
  } else {
    toggle(to, card);
  }
  piles_[to].push_back(card);
}

void Board::make(Step step) {
  if (step.to == stock()) return redeal();
  transfer(step.from, step.to);
  if (step.from >= columns_) return;
  const Pile& column = piles_[step.from];
  const bool turns_up = !column.empty() && face_down_[step.from] == column.size();
  turned_up_.push_back(turns_up ? 1 : 0);
  if (!turns_up) return;
  --face_down_[step.from];
  toggle_face_down(column.back());
}

void Board::take_back(Step step) {
  if (step.to == stock()) return undo_redeal();
  if (step.from < columns_) {
    if (turned_up_.back() != 0) {
      ++face_down_[step.from];
      toggle_face_down(piles_[step.from].back());
    }
    turned_up_.pop_back();
  }
  transfer(step.to, step.from);
}

void Board::redeal() {
  for (int waste = stock() - 1; waste >= columns_; --waste) {
    turned_over_.push_back(piles_[waste].size());
    while (!piles_[waste].empty()) transfer(waste, stock());
  }
  --redeals_left_;
}

void Board::undo_redeal() {
  for (int waste = columns_; waste < stock(); ++waste) {
    while (piles_[waste].size() < turned_over_.back()) transfer(stock(), waste);
    turned_over_.pop_back();
  }
  ++redeals_left_;
}

timeline::Move Board::move_of(Step step) const {
  const auto spot = [this](int pile) {
    if (pile < columns_) return timeline::column(pile);
    if (pile < stock()) return timeline::waste(pile - columns_);
    return pile == stock() ? timeline::the_stock : timeline::the_timeline;
  };
  return {spot(step.from), spot(step.to)};
}

}  // namespace steward::analysis
