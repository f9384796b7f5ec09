#include "analysis/revival/best_basic.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "analysis/revival/selection.hpp"
#include "base/lists.hpp"
#include "rules/revival/board.hpp"

namespace steward::analysis {

using namespace revival;

namespace {

int most_of(CardType type) {
  return std::ranges::find_if(quotas(Format::basic),
                              [&](const Quota& quota) { return quota.types.has(type); })
      ->most;
}

// Turns cards into a SelectionProblem, and its answer back into cards.
class BasicProblem {
 public:
  BasicProblem(const Pool& pool, const Deck& kept, const std::set<CardId>& expected)
      : pool_(pool), terms_(pool.terms()), kept_(kept) {
    problem_.winner_by = terms_.winner_by;
    problem_.places_for_characters = most_of(CardType::character) - kept_count(CardType::character);
    add_characters();
    for (const CardId location : expected) add_location(terms_[location]);
    add_actions();
  }

  BestBasic solve(std::int64_t budget) const {
    const Selection best = best_selection(problem_, budget);
    Deck deck = kept_;
    if (!lists(deck.cards, actions_[best.action])) deck.cards.push_back(actions_[best.action]);
    for (const auto& [card, position] : positions_) {
      if (best.chosen[position] && !lists(kept_.cards, card)) deck.cards.push_back(card);
    }
    return {pool_.completed(deck, {}), best.proved};
  }

 private:
  int kept_count(CardType type) const {
    return static_cast<int>(
        std::ranges::count(kept_.cards, type, [&](CardId card) { return terms_[card].type; }));
  }

  std::size_t candidate(CardId card) {
    if (positions_.emplace(card, problem_.candidates.size()).second)
      problem_.candidates.push_back({terms_[card].type == CardType::character, lists(kept_.cards, card)});
    return positions_[card];
  }

  int points(CardId character, std::optional<CardId> partner) const {
    return top_row(terms_, {}, Move{character}, partner).total();
  }

  // Adds the Characters as candidates, leaving out any that never scores more than one already added.
  void add_characters() {
    std::vector<CardId> all = pool_.of({CardType::character});
    std::ranges::stable_sort(all, std::greater(), [&](CardId card) { return points(card, std::nullopt); });
    for (const CardId character : all) {
      const auto is_as_good = [&](CardId other) {
        return std::ranges::all_of(terms_[character].partners, [&](CardId partner) {
          return pool_.copies(partner) == 0 || points(other, partner) >= points(character, partner);
        });
      };
      if (!lists(kept_.cards, character) && std::ranges::any_of(characters_, is_as_good)) continue;
      characters_.push_back(character);
      candidate(character);
    }
  }

  void add_location(const Card& card) {
    SelectionProblem::Location& location = problem_.locations.emplace_back();
    for (const CardId character : characters_) {
      location.tops.push_back({candidate(character), std::nullopt, points(character, std::nullopt)});
      for (const CardId partner : std::set(card.partners.begin(), card.partners.end())) {
        if (pool_.copies(partner) > 0)
          location.tops.push_back({candidate(character), candidate(partner), points(character, partner)});
      }
    }
    std::vector<Offer> offers;
    for (const CardId resource : std::set(card.resources.begin(), card.resources.end())) {
      if (pool_.copies(resource) == 0) continue;
      location.resources.push_back(candidate(resource));
      offers.push_back({cost_of(terms_, {}, resource), terms_[resource].value});
    }
    location.baskets = baskets(offers, std::numeric_limits<int>::max());
  }

  // Adds the Actions worth trying. One that scores less is tried only if it leaves more room in the deck.
  void add_actions() {
    const int places = pool_.deck_size() - most_of(CardType::location) + kept_count(CardType::location) -
                       static_cast<int>(kept_.cards.size());
    const auto as_action = [&](CardId card) {
      const std::vector<CardId>& power_ups = terms_[card].power_ups;
      const auto added = std::ranges::count_if(joined(power_ups, {card}),
                                               [&](CardId one) { return !lists(kept_.cards, one); });
      return SelectionProblem::Action{full_bottom_row(terms_, card), places - static_cast<int>(added)};
    };
    std::vector<CardId> all = pool_.of({CardType::action});
    std::erase_if(all, [&](CardId card) {
      return !pool_.is_usable(card) || (kept_count(CardType::action) > 0 && !lists(kept_.cards, card));
    });
    std::ranges::stable_sort(all, std::greater(), [&](CardId card) {
      return std::pair(as_action(card).points, as_action(card).places);
    });
    int room_to_beat = kept_count(CardType::character) > 0 ? -1 : 0;
    for (const CardId card : all) {
      if (as_action(card).places <= room_to_beat) continue;
      room_to_beat = problem_.actions.emplace_back(as_action(card)).places;
      actions_.push_back(card);
    }
  }

  const Pool& pool_;
  const Terms& terms_;
  const Deck& kept_;
  SelectionProblem problem_;
  std::map<CardId, std::size_t> positions_;
  std::vector<CardId> characters_;
  std::vector<CardId> actions_;
};

}  // namespace

BestBasic best_basic(const Pool& pool, const Deck& kept, const std::vector<CardId>& expected,
                     std::int64_t budget) {
  return BasicProblem(pool, kept, {expected.begin(), expected.end()}).solve(budget);
}

}  // namespace steward::analysis
