// The planning player judges each choice by the best purchase that the resulting Impact allows, with or
// without points left for Disasters, and then by the chance of winning the match with the cards that are
// left.
#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "analysis/revival/forecast.hpp"
#include "analysis/revival/tactics.hpp"

namespace steward::analysis {

using namespace revival;

namespace {

// Impact has a small value of its own, because it breaks ties and softens the loss from a Change of Plans.
constexpr double weight_of_a_point = 0.002;
// The opponent may have more, or less, than any forecast allows, so a larger haul always counts a little.
constexpr double weight_of_a_resource = 0.02;
constexpr double weight_of_value = 0.0002;

class Planner {
 public:
  explicit Planner(const View& view)
      : view_(view),
        terms_(view.terms()),
        tally_(tally(terms_, view.board(), view.seat())),
        their_tally_(tally(terms_, view.board(), view.opponent())),
        forecast_(view),
        shop_(view.shop()) {}

  Moves character(const Moves& legal) const {
    const int bottom = best_bottom_row();
    const Options options = options_against(impact(best_top_row(view_, legal.front()), bottom));
    return best_of(legal, [&](Move move) {
      const int points = impact(best_top_row(view_, move), bottom);
      return std::pair(plan(options, points, forecast_.worth(move.card)).prospects, move.with.has_value());
    });
  }

  Moves action(const Moves& legal) const {
    const Options options = options_against(impact(their_tally_.top.total(), best_bottom_row()));
    return best_of(legal, [&](Move move) {
      const int points = impact(tally_.top.total(), own_bottom_row(view_, move.card));
      return plan(options, points, forecast_.worth(move.card)).prospects;
    });
  }

  Moves change_of_plans(const Moves& legal) const {
    const auto own_action = view_.mine().action;
    const int points = impact(tally_.top.total(), own_action ? own_bottom_row(view_, *own_action) : 0);
    const auto against = [&](CardId action, double spent) {
      return plan(options_against(impact(their_tally_.top.total(), their_bottom_row(view_, action))), points,
                  spent)
          .prospects;
    };
    Moves best = best_of(legal, [&](Move move) { return -their_bottom_row(view_, *move.with); });
    if (against(*best.front().with, forecast_.worth(best.front().card)) < against(*view_.theirs().action, 0))
      best.clear();
    return best;
  }

  Moves resources() const {
    return view_.purchases(shop_, plan(options_against(their_tally_.impact()), tally_.impact(), 0).picks);
  }

 private:
  // A purchase, and the Disasters that are to follow it.
  struct Option {
    Picks picks;
    bool has_disasters;
    int cost;
    double chance;  // of winning this game, plus a small bonus for the haul
    double worth;   // the total worth of the cards that it uses up
  };
  using Options = std::vector<Option>;

  struct Plan {
    double prospects = std::numeric_limits<double>::lowest();
    Picks picks;
  };

  Options options_against(int their_impact) const {
    const OpponentModel rival(view_, forecast_.their_supply(), their_impact);
    const auto worths = offer_worths();
    Options options;
    for (const Basket& basket : baskets(shop_.offers, std::numeric_limits<int>::max())) {
      double worth = 0;
      for (std::size_t i = 0; i < shop_.offers.size(); ++i) {
        if (basket.picks[i]) worth += worths[i][(shop_.offers[i].rivals & basket.picks).count() > 1 ? 1 : 0];
      }
      for (int disasters = 0; disasters <= std::min(rival.targets(), most_disasters); ++disasters) {
        const double chance = rival.chance_against(basket.haul, disasters);
        options.push_back(
            {basket.picks, disasters > 0, basket.cost + disasters * disaster_cost,
             chance + basket.haul.count * weight_of_a_resource + basket.haul.value * weight_of_value,
             worth + disasters * forecast_.disaster_worth()});
      }
    }
    return options;
  }

  // Returns the worth of each offer's card, both as the first and as the second of its kind to be played.
  std::vector<std::array<double, 2>> offer_worths() const {
    std::vector<std::array<double, 2>> worths;
    for (std::size_t i = 0; i < shop_.offers.size(); ++i) {
      const CardId card = view_.purchases(shop_, Picks().set(i)).front().card;
      worths.push_back({forecast_.worth(card), forecast_.worth(card, 1)});
    }
    return worths;
  }

  Plan plan(const Options& options, int points, double spent) const {
    Plan best;
    const int needed = needed_before_disasters(shop_.offers, points, terms_.hold_back);
    for (const Option& option : options) {
      if (option.cost > points || (option.has_disasters && std::cmp_less(option.picks.count(), needed)))
        continue;
      const double prospects =
          forecast_.prospects(option.chance + points * weight_of_a_point, spent + option.worth);
      if (prospects > best.prospects) best = {prospects, option.picks};
    }
    return best;
  }

  int best_bottom_row() const {
    int best = 0;
    for (const CardId action : playable_later(view_, Step::action))
      best = std::max(best, own_bottom_row(view_, action));
    return best;
  }

  int impact(int top, int bottom) const { return Tally{{top}, {bottom}, tally_.field_event}.impact(); }

  static constexpr int most_disasters = 3;

  const View& view_;
  const Terms& terms_;
  Tally tally_;
  Tally their_tally_;
  Forecast forecast_;
  Shop shop_;
};

// Chooses the fewest Disasters that give the best result. Both purchases are visible by this step, so the
// effect of each Disaster is known.
Moves disasters(const View& view) {
  Moves useful = useful_disasters(view);
  if (useful.empty()) return useful;
  const Terms& terms = view.terms();
  const Forecast forecast(view);
  const Moves& theirs = view.theirs().resources;
  const BySeat<Haul> before = result_of(terms, view.board()).hauls;
  const bool can_strike_back = unspent(terms, view.board(), view.opponent()) >= disaster_cost;

  Moves best;
  double best_prospects = -1;
  for (int count = 0; count <= std::ssize(useful); ++count) {
    const Moves played(useful.begin(), useful.begin() + count);
    Haul left = haul_of(terms, theirs, wiped_by(terms, played, theirs));
    left.impact = before[view.opponent()].impact;
    const auto chance = [&](const Haul& own) {
      return beats(own, left, terms.winner_by) ? 1 : beats(left, own, terms.winner_by) ? 0 : 0.5;
    };
    const Haul own = before[view.seat()];
    const Haul struck = can_strike_back && own.count > 0 ? own + Haul{-1, -own.value / own.count} : own;
    const double prospects =
        forecast.prospects((2 * chance(own) + chance(struck)) / 3, forecast.disaster_worth() * count);
    if (prospects > best_prospects) std::tie(best, best_prospects) = std::pair(played, prospects);
  }
  return best;
}

}  // namespace

Moves planning_player(const View& view, Random& random) {
  const Step step = view.step();
  if (step == Step::resources) return Planner(view).resources();
  if (step == Step::disasters) return disasters(view);

  Moves legal = view.legal_moves();
  if (legal.empty() || (legal.size() == 1 && view.must_move())) return legal;
  switch (step) {
    case Step::character: return Planner(view).character(legal);
    case Step::action: return Planner(view).action(legal);
    case Step::change_of_plans: return Planner(view).change_of_plans(legal);
    case Step::retrieval: {
      const Forecast forecast(view);
      return best_of(legal, [&](Move move) { return forecast.worth(move.card, -1); });
    }
    default: return greedy_player(view, random);
  }
}

}  // namespace steward::analysis
