#include "rules/timeline/layout.hpp"

namespace steward::timeline {
namespace {

template <class AnyLayout>
auto* pile_at(AnyLayout& layout, Spot spot) {
  auto& piles = spot.kind == Spot::Kind::column ? layout.tableau : layout.wastes;
  if (spot.kind == Spot::Kind::stock) return &layout.stock;
  return spot.kind != Spot::Kind::timeline && spot.index < piles.size() ? &piles[spot.index] : nullptr;
}

}  // namespace

const Pile* Layout::pile(Spot spot) const {
  return pile_at(*this, spot);
}

std::vector<Spot> Layout::sources() const {
  std::vector<Spot> spots;
  spots.reserve(tableau.size() + wastes.size() + 1);
  for (std::size_t i = 0; i < tableau.size(); ++i) spots.push_back(column(i));
  for (std::size_t i = 0; i < wastes.size(); ++i) spots.push_back(waste(i));
  spots.push_back(the_stock);
  return spots;
}

int Layout::row_length(Letter letter) const {
  const auto row = timeline.find(letter);
  return row == timeline.end() ? 0 : row->second;
}

int Layout::cards_placed() const {
  int placed = 0;
  for (const auto& [letter, length] : timeline) placed += length;
  return placed;
}

int Layout::cards_left() const {
  std::size_t left = 0;
  for (const Spot spot : sources()) left += pile(spot)->size();
  return static_cast<int>(left);
}

void Layout::carry_out(const Move& move) {
  if (move == redeal) {
    for (Pile& pile : wastes) {
      stock.insert(stock.begin(), pile.rbegin(), pile.rend());
      pile.clear();
    }
    --redeals_left;
    return;
  }
  Pile& from = *pile_at(*this, move.from);
  const Label card = from.back();
  from.pop_back();
  if (move.to == the_timeline) {
    ++timeline[card.stack];
  } else {
    pile_at(*this, move.to)->push_back(card);
  }
}

Layout deal(const Variant& variant, Seed seed) {
  Layout layout{.tableau = std::vector<Pile>(variant.columns),
                .wastes = std::vector<Pile>(variant.waste_piles),
                .stock = variant.cards(),
                .redeals_left = variant.redeals};
  Random(derive(seed, "timeline")).shuffle(layout.stock);
  for (std::size_t row = 0; row < layout.tableau.size(); ++row) {
    for (std::size_t i = row; i < layout.tableau.size(); ++i) layout.carry_out({the_stock, column(i)});
  }
  return layout;
}

}  // namespace steward::timeline
