// Every choice is judged by where it leads: the best purchase that its Impact allows, with or without points
// held back for Disasters, and then the chance of the whole match with the cards that are left.
#include <algorithm>
#include <limits>

#include "analysis/revival/forecast.hpp"
#include "analysis/revival/tactics.hpp"

namespace steward::analysis {

using namespace revival;

namespace {

class Planner {
 public:
  explicit Planner(const View& view)
      : view_(view),
        terms_(view.terms()),
        tally_(tally(terms_, view.board(), view.seat())),
        forecast_(view),
        shop_(view.shop()) {
    for (const Basket& basket : baskets(shop_.offers, std::numeric_limits<int>::max()))
      purchases_.push_back({basket, forecast_.strength(basket.haul), worth_of(basket)});
  }

  Moves character(const Moves& legal) const {
    const int bottom = best_bottom_row();
    const std::vector<CardId> partners = playable_later(view_, Step::partner);
    const auto rival = forecast_.rival(impact(best_top_row(view_, legal.front()), bottom));
    return best_of(legal, [&](Move move) {
      const auto with = [&](std::optional<CardId> partner) {
        const double spent = forecast_.worth(move.card) + (partner ? forecast_.worth(*partner) : 0);
        return plan(impact(top_row(terms_, move, partner).total(), bottom), spent, rival).prospects;
      };
      double best = with(std::nullopt);
      for (const CardId partner : partners) best = std::max(best, with(partner));
      return std::pair(best, move.with.has_value());
    });
  }

  Moves partner(const Moves& legal) const {
    const int bottom = best_bottom_row();
    const auto rival = forecast_.rival(impact(their_tally().top.total() * 3 / 2, bottom));
    return if_better(legal, plan(impact(tally_.top.total(), bottom), 0, rival), [&](Move move) {
      const int top = top_row(terms_, view_.mine().character, move.card).total();
      return plan(impact(top, bottom), forecast_.worth(move.card), rival);
    });
  }

  Moves action(const Moves& legal) const {
    const auto rival = forecast_.rival(impact(their_tally().top.total(), best_bottom_row()));
    return best_of(legal, [&](Move move) {
      const int points = impact(tally_.top.total(), own_bottom_row(view_, move.card));
      return plan(points, forecast_.worth(move.card), rival).prospects;
    });
  }

  Moves change_of_plans(const Moves& legal) const {
    const auto own_action = view_.mine().action;
    const int points = impact(tally_.top.total(), own_action ? own_bottom_row(view_, *own_action) : 0);
    const auto against = [&](CardId action, double spent) {
      return plan(points, spent,
                  forecast_.rival(impact(their_tally().top.total(), their_bottom_row(view_, action))));
    };
    return if_better(legal, against(*view_.theirs().action, 0),
                     [&](Move move) { return against(*move.with, forecast_.worth(move.card)); });
  }

  Moves resources() const {
    return view_.purchases(shop_, plan(tally_.impact(), 0, forecast_.rival(their_tally().impact())).picks);
  }

 private:
  struct Purchase {
    Basket basket;
    double strength;
    double worth;
  };

  struct Plan {
    double prospects = -1;
    Picks picks;
  };

  Plan plan(int points, double spent, const Forecast::Rival& rival) const {
    Plan best;
    const double disaster_worth = forecast_.disaster_worth();
    for (const auto& [basket, strength, worth] : purchases_) {
      double lead = strength - rival.strength + points * weight_of_impact;
      double cards = spent + worth;
      int left = points - basket.cost;
      for (std::size_t disasters = 0; left >= 0; ++disasters, left -= disaster_cost) {
        const double prospects = forecast_.prospects(Forecast::chance_of_game(lead), cards);
        if (prospects > best.prospects) best = {prospects, basket.picks};
        if (disasters == rival.damage.size() || rival.damage[disasters] == 0) break;
        lead += rival.damage[disasters];
        cards += disaster_worth * rival.damage[disasters];
      }
    }
    return best;
  }

  template <class Planned>
  static Moves if_better(const Moves& legal, const Plan& without, const Planned& planned) {
    Moves best = best_of(legal, [&](Move move) { return planned(move).prospects; });
    if (planned(best.front()).prospects < without.prospects) best.clear();
    return best;
  }

  double worth_of(const Basket& basket) const {
    double worth = 0;
    for (std::size_t i = 0; i < shop_.offers.size(); ++i) {
      if (!basket.picks[i]) continue;
      const int others = static_cast<int>((shop_.offers[i].rivals & basket.picks).count()) - 1;
      worth += others < 0 ? forecast_.worth(shop_.resources[i]) : forecast_.worth(versatile_for(i), others);
    }
    return worth;
  }

  CardId versatile_for(std::size_t offer) const {
    return view_.purchases(shop_, Picks().set(offer)).front().card;
  }

  int best_bottom_row() const {
    int best = 0;
    for (const CardId action : playable_later(view_, Step::action))
      best = std::max(best, own_bottom_row(view_, action));
    return best;
  }

  int impact(int top, int bottom) const { return std::max(0, top + bottom + tally_.field_event); }
  Tally their_tally() const { return tally(terms_, view_.board(), view_.opponent()); }

  // Impact settles level games, and cushions a Change of Plans.
  static constexpr double weight_of_impact = 0.002;

  const View& view_;
  const Terms& terms_;
  Tally tally_;
  Forecast forecast_;
  Shop shop_;
  std::vector<Purchase> purchases_;
};

// Both purchases now lie open, so what a Disaster does is known: play the fewest that give the best result.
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

Moves strong_player(const View& view, Random& random) {
  const Step step = view.step();
  if (step == Step::resources) return Planner(view).resources();
  if (step == Step::disasters) return disasters(view);

  Moves legal = view.legal_moves();
  if (legal.empty() || (legal.size() == 1 && view.must_move())) return legal;
  switch (step) {
    case Step::character: return Planner(view).character(legal);
    case Step::partner: return Planner(view).partner(legal);
    case Step::action: return Planner(view).action(legal);
    case Step::change_of_plans: return Planner(view).change_of_plans(legal);
    case Step::retrieval: {
      const Forecast forecast(view);
      return best_of(legal, [&](Move move) { return forecast.retrieval_worth(move.card); });
    }
    default: return greedy_player(view, random);
  }
}

}  // namespace steward::analysis
