#include "analysis/revival/assessment.hpp"

#include <algorithm>
#include <set>

#include "analysis/revival/autoplay.hpp"

namespace steward::analysis {

using namespace revival;

Assessor::Assessor(const Terms& terms, std::vector<CardId> locations)
    : terms_(terms), locations_(std::move(locations)) {
  std::ranges::sort(locations_);
  locations_.erase(std::unique(locations_.begin(), locations_.end()), locations_.end());
  for (std::size_t start = 0; start < locations_.size(); ++start)
    opponents_.emplace_back(terms, Deck{terms.format, handed_over(start)});
}

std::vector<CardId> Assessor::handed_over(std::size_t start) const {
  std::vector<CardId> run(
      terms_.format == Format::basic ? 1 : std::min<std::size_t>(games_per_match, locations_.size()));
  for (std::size_t game = 0; game < run.size(); ++game)
    run[game] = locations_[(start + game) % locations_.size()];
  return run;
}

std::vector<Match> Assessor::play(const Deck& deck) const {
  const Holding own(terms_, deck);
  Deal run{.locations = {locations_of(terms_, own), {}}};
  std::vector<Match> matches;
  for (std::size_t start = 0; start < locations_.size(); ++start) {
    run.locations.second = handed_over(start);
    matches.push_back(play_out(Match(terms_, {own, opponents_[start]}), {greedy_player, greedy_player}, run));
  }
  return matches;
}

Haul Assessor::total(const Deck& deck) const {
  Haul total;
  for (const Match& match : play(deck)) total = total + match.totals().first;
  return total;
}

Assessment Assessor::assess(const Deck& deck) const {
  Assessment assessment;
  for (const Match& match : play(deck)) {
    assessment.openings.emplace(*match.games().front().board.mats.first.location, match.games().front());
    for (const auto& [board, result] : match.games()) {
      const Mat& mat = board.mats.first;
      const Figures game{1, mat.partner ? 1 : 0, result.hauls.first};
      assessment.by_location[*mat.location].add(game);
      assessment.overall.add(game);
      const std::vector<CardId> played = board.cards_of(Seat::first);
      for (const CardId card : std::set(played.begin(), played.end())) ++assessment.plays[card];
    }
  }
  return assessment;
}

std::vector<CardId> Assessor::dead_cards(Deck deck, const DeckRules& rules) const {
  std::map<CardId, int> plays = assess(deck).plays;
  std::vector<CardId> dead;
  for (const CardId card : measurable(deck)) {
    if (plays.contains(card)) {
      // A card that is never discarded needs only one copy, so its further copies count as unplayed.
      if (!is_discarded(terms_, card)) plays.erase(card);
    } else if (!action_types.has(terms_[card].type) && can_spare(deck, card, *terms_.catalog, rules)) {
      dead.push_back(card);
      deck.cards.erase(std::ranges::find(deck.cards, card));
    }
  }
  return dead;
}

bool Assessor::is_measurable(const Card& card) {
  using enum CardType;
  return !CardTypes{location, change_of_plans, disaster, field_event}.has(card.type) &&
         card.metal != Metal::silver;
}

std::vector<CardId> Assessor::measurable(const Deck& deck) const {
  std::vector<CardId> cards = in_order(deck).cards;
  for (const CardId action : action_roles(deck, *terms_.catalog).low_value)
    cards.erase(std::ranges::find(cards, action));
  std::erase_if(cards, [&](CardId card) { return !is_measurable(terms_[card]); });
  return cards;
}

}  // namespace steward::analysis
