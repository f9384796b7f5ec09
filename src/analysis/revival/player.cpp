#include "analysis/revival/player.hpp"

#include <algorithm>

#include "analysis/revival/tactics.hpp"

namespace steward::analysis {

using namespace revival;

Moves random_player(const View& view, Random& random) {
  Moves chosen;
  for (Moves legal = view.legal_moves(); !legal.empty(); legal = view.legal_moves_after(chosen)) {
    const bool may_stop = !chosen.empty() || !view.must_move();
    const std::size_t choice = random.below(legal.size() + (may_stop ? 1 : 0));
    if (choice == legal.size()) break;
    chosen.push_back(legal[choice]);
  }
  return chosen;
}

Moves greedy_player(const View& view, Random& /*random*/) {
  const Terms& terms = view.terms();
  switch (view.step()) {
    case Step::character:
      return best_of(view.legal_moves(), [&](Move move) { return best_top_row(view, move); });
    case Step::partner:
      return best_of(view.legal_moves(), [&](Move move) {
        return top_row(terms, view.board(), view.mine().character, move.card).total();
      });
    case Step::action:
      return best_of(view.legal_moves(), [&](Move move) { return own_bottom_row(view, move.card); });
    case Step::change_of_plans: {
      Moves harmful = view.legal_moves();
      const auto left_with = [&](Move move) { return their_bottom_row(view, *move.with); };
      std::erase_if(harmful, [&](Move move) {
        return left_with(move) >= their_bottom_row(view, *view.theirs().action);
      });
      return best_of(harmful, [&](Move move) { return -left_with(move); });
    }
    case Step::resources: {
      const Shop shop = view.shop();
      const int budget = unspent(terms, view.board(), view.seat());
      return view.purchases(shop, best_basket(shop.offers, budget, terms.winner_by).picks);
    }
    case Step::disasters: return useful_disasters(view);
    case Step::retrieval:
      return best_of(view.legal_moves(), [&](Move move) {
        return std::pair(terms[move.card].type == CardType::versatile, own_bottom_row(view, move.card));
      });
    case Step::power_ups: return view.legal_moves();
    case Step::field_event:
    case Step::location: break;
  }
  return {};
}

Player best_player(Format format) {
  return format == Format::basic ? greedy_player : strong_player;
}

}  // namespace steward::analysis
