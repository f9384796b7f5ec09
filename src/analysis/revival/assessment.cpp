#include "analysis/revival/assessment.hpp"

#include <algorithm>
#include <set>

#include "analysis/revival/autoplay.hpp"
#include "rules/revival/deck_rules.hpp"

namespace steward::analysis {

using namespace revival;

Assessor::Assessor(const Terms& terms, std::vector<CardId> locations)
    : terms_(terms), locations_(std::move(locations)), opponent_(terms, {terms.format, locations_}) {}

std::vector<Match> Assessor::play(const Deck& deck) const {
  const Match fresh(terms_, {Holding(terms_, deck), opponent_});
  const std::size_t games =
      terms_.format == Format::basic ? 1 : std::min<std::size_t>(games_per_match, locations_.size());
  Deal run{.locations = {locations_of(terms_, fresh.holding(Seat::first)), std::vector<CardId>(games)}};
  std::vector<Match> matches;
  for (std::size_t start = 0; start < locations_.size(); ++start) {
    for (std::size_t game = 0; game < games; ++game)
      run.locations.second[game] = locations_[(start + game) % locations_.size()];
    matches.push_back(play_out(fresh, {greedy_player, greedy_player}, run));
  }
  return matches;
}

Haul Assessor::total(const Deck& deck) const {
  Haul total;
  for (const Match& match : play(deck)) total = total + match.totals().first;
  return total;
}

Assessment Assessor::assess(const Deck& deck) const {
  Assessment assessment{.by_location = std::vector<Figures>(locations_.size())};
  std::set<CardId> played;
  for (const Match& match : play(deck)) {
    for (const auto& [board, result] : match.games()) {
      const Mat& mat = board.mats.first;
      const auto position = std::ranges::find(locations_, *mat.location) - locations_.begin();
      for (Figures* figures : {&assessment.by_location[position], &assessment.overall}) {
        ++figures->games;
        figures->with_partner += mat.partner ? 1 : 0;
        figures->haul = figures->haul + result.hauls.first;
      }
      for (const CardId card : board.cards_of(Seat::first)) played.insert(card);
    }
  }
  // A second copy is dead too, of a card that comes back after every game.
  for (const CardId card : measurable(deck)) {
    if (!played.contains(card)) assessment.dead.push_back(card);
    if (!is_discarded(terms_, card)) played.erase(card);
  }
  return assessment;
}

bool Assessor::is_measurable(const Card& card) {
  using enum CardType;
  return !CardTypes{location, change_of_plans, disaster, field_event}.has(card.type) &&
         card.metal != Metal::silver;
}

std::vector<CardId> Assessor::measurable(const Deck& deck) const {
  std::vector<CardId> cards = deck.cards;
  for (const CardId action : action_roles(deck, *terms_.catalog).low_value)
    cards.erase(std::ranges::find(cards, action));
  std::erase_if(cards, [&](CardId card) { return !is_measurable(terms_[card]); });
  return cards;
}

}  // namespace steward::analysis
