#include "analysis/revival/hint.hpp"

#include <algorithm>

#include "analysis/revival/player.hpp"
#include "analysis/revival/tactics.hpp"

namespace steward::analysis {

using namespace revival;

Hint hint_for(const View& begun, const View& now) {
  const Terms& terms = now.terms();
  if (now.step() == Step::location) {
    const Moves dearest =
        best_of(now.legal_moves(), [&](Move move) { return cost_of_all(terms, now.board(), move.card); });
    return {dearest, dearest};
  }
  Random unused(Seed{});
  const Moves laid = now.board().laid(now.step(), now.seat());
  Hint hint{best_player(terms.format)(begun, unused), greedy_player(now, unused)};
  if (now.step() == Step::disasters && !laid.empty()) hint.greedy.clear();
  for (const Move move : laid) {
    const auto planned = std::ranges::find(hint.best, move);
    if (planned == hint.best.end()) return {hint.greedy, hint.greedy};
    hint.best.erase(planned);
  }
  return hint;
}

int cost_of_all(const Terms& terms, const Board& board, CardId location) {
  int total = 0;
  for (const CardId resource : terms[location].resources) total += cost_of(terms, board, resource);
  return total;
}

}  // namespace steward::analysis
