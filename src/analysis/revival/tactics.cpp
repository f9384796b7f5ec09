#include "analysis/revival/tactics.hpp"

#include <algorithm>

#include "rules/revival/foul.hpp"

namespace steward::analysis {

using namespace revival;

namespace {

template <class Has>
int bottom_row_with(const View& view, CardId action, const Has& has) {
  const Card& card = view.terms()[action];
  if (!belongs_in(Step::action, card.type)) return 0;
  const bool allowed = is_allowed(view.terms(), view.board(), CardType::power_up);
  const auto power_ups = static_cast<int>(allowed ? std::ranges::count_if(card.power_ups, has) : 0);
  return bottom_row(view.terms(), view.board(), action, power_ups).total();
}

}  // namespace

std::vector<CardId> playable_later(const View& view, Step step) {
  const Terms& terms = view.terms();
  std::vector<CardId> cards;
  for (const CardId card : view.holding().at_hand()) {
    const CardType type = terms[card].type;
    if (!belongs_in(step, type) || !is_allowed(terms, view.board(), type)) continue;
    if (step != Step::partner || serves(terms, card, *view.mine().location)) cards.push_back(card);
  }
  return cards;
}

int best_top_row(const View& view, Move character) {
  int best = top_row(view.terms(), view.board(), character, std::nullopt).total();
  for (const CardId partner : playable_later(view, Step::partner))
    best = std::max(best, top_row(view.terms(), view.board(), character, partner).total());
  return best;
}

int own_bottom_row(const View& view, CardId action) {
  return bottom_row_with(view, action, [&](CardId power_up) { return view.holding().has(power_up); });
}

int their_bottom_row(const View& view, CardId action) {
  return bottom_row_with(view, action, [&](CardId power_up) {
    const auto shown_on = [&](const Board& board) {
      const auto own = board.mats[view.opponent()].action;
      return own && lists(view.terms()[*own].power_ups, power_up);
    };
    return shown_on(view.board()) || std::ranges::any_of(view.games(), shown_on, &PlayedGame::board);
  });
}

Moves useful_disasters(const View& view) {
  const Terms& terms = view.terms();
  const Moves& purchases = view.theirs().resources;
  Moves chosen;
  int points = unspent(terms, view.board(), view.seat());
  if (points < disaster_cost) return chosen;

  std::vector<CardId> spare = playable_later(view, Step::disasters);
  if (spare.empty() || std::ssize(view.mine().resources) < view.needed_before_disasters()) return chosen;
  Haul left = haul_of(terms, purchases);
  for (; points >= disaster_cost; points -= disaster_cost) {
    std::optional<CardId> best;
    for (const CardId card : spare) {
      chosen.push_back({card});
      const Haul after = haul_of(terms, purchases, wiped_by(terms, chosen, purchases));
      chosen.pop_back();
      if (beats(left, after, terms.winner_by)) std::tie(best, left) = std::pair(card, after);
    }
    if (!best) break;
    chosen.push_back({*best});
    spare.erase(std::ranges::find(spare, *best));
  }
  return chosen;
}

}  // namespace steward::analysis
