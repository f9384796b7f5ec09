#include "rules/revival/match.hpp"

#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "rules/revival/foul.hpp"

namespace steward::revival {

bool is_discarded(const Terms& terms, CardId card) {
  return terms.format == Format::competitive && terms[card].type != CardType::power_up;
}

Match::Match(const Terms& terms, BySeat<Holding> holdings) : terms_(terms), holdings_(std::move(holdings)) {
  games_.reserve(games_per_match);
  for (const Seat seat : seats) {
    const std::vector<CardId>& brought = holdings_[seat].field_events();
    append(field_events_, brought);
  }
}

MatchScore Match::score() const {
  MatchScore score;
  for (const PlayedGame& game : games_) score.add(game.result.win);
  return score;
}

BySeat<Haul> Match::totals() const {
  BySeat<Haul> totals;
  for (const PlayedGame& game : games_) {
    for (const Seat seat : seats) totals[seat] = totals[seat] + game.result.hauls[seat];
  }
  return totals;
}

bool Match::knows_field_events() const {
  return !holdings_.first.field_events().empty() && !holdings_.second.field_events().empty();
}

// Returns each different card that is of the right type for this step, and that the player may have.
std::vector<CardId> Match::cards_to_try(Seat seat) const {
  const Holding& holding = holdings_[seat];
  std::vector<CardId> cards;
  const auto consider = [&](CardId card) {
    if (belongs_in(step_, terms_[card].type)) cards.push_back(card);
  };
  if (step_ == Step::retrieval) {
    std::ranges::for_each(holding.discards(), consider);
  } else if (holding.known() && step_ != Step::field_event) {
    std::ranges::for_each(holding.at_hand(), consider);
  } else {
    for (std::uint32_t i = 0; i < terms_.catalog->size(); ++i) consider(CardId{i});
  }
  std::ranges::sort(cards);
  cards.erase(std::unique(cards.begin(), cards.end()), cards.end());
  return cards;
}

// Returns the candidates for Move::with in a move that plays this card.
std::vector<CardId> Match::companions(Seat seat, CardId card) const {
  const auto own = [&](CardType type) {
    if (!holdings_[seat].known()) return terms_.catalog->of_type(type);
    std::vector<CardId> cards;
    for (const CardId held : holdings_[seat].at_hand()) {
      if (terms_[held].type == type && !lists(cards, held)) cards.push_back(held);
    }
    return cards;
  };
  std::vector<CardId> targets;
  if (step_ == Step::retrieval) return targets;
  switch (terms_[card].type) {
    case CardType::character: return own(CardType::booster);
    case CardType::change_of_plans: return own(CardType::action);
    case CardType::versatile: return terms_[*board_.mats[seat].location].resources;
    case CardType::disaster:
      if (terms_.disaster_wipes == DisasterWipes::all) break;
      for (const Move& purchase : board_.mats[opposite(seat)].resources) targets.push_back(purchase.card);
      break;
    default: break;
  }
  return targets;
}

Moves Match::legal_moves(Seat seat) const {
  Moves moves;
  const auto consider = [&](Move move) {
    if (!find_foul(*this, seat, move)) moves.push_back(move);
  };
  for (const CardId card : cards_to_try(seat)) {
    consider({card});
    for (const CardId with : companions(seat, card)) consider({card, with});
  }
  return moves;
}

bool Match::must_move(Seat seat) const {
  const Mat& mat = board_.mats[seat];
  if (step_ == Step::location) return !board_.mats[opposite(seat)].location;
  const bool empty = (step_ == Step::character && !mat.character) || (step_ == Step::action && !mat.action);
  if (!empty) return false;
  if (holdings_[seat].known()) return !legal_moves(seat).empty();
  // A legal deck has a card for the place, unless the rules forbid the only one left.
  if (step_ == Step::action)
    return !is_barred(terms_, board_, CardType::action) && !is_barred(terms_, board_, CardType::super_action);
  return !is_barred(terms_, board_, CardType::character) && !has_played_metal(seat);
}

bool Match::has_played_metal(Seat seat) const {
  return std::ranges::any_of(
      games_, [&](const PlayedGame& game) { return metal_on(terms_, game.board.mats[seat]).has_value(); });
}

Shop Match::shop(Seat seat) const {
  const Mat& mat = board_.mats[seat];
  return shop_for(holdings_[seat], *mat.location, mat.resources);
}

int Match::needed_before_disasters(Seat seat) const {
  if (!holdings_[seat].known()) return 0;
  const Mat& mat = board_.mats[seat];
  Holding before_buying = holdings_[seat];
  for (const Move& purchase : mat.resources) before_buying.put_back(purchase.card);
  return revival::needed_before_disasters(shop_for(before_buying, *mat.location, {}).offers,
                                          tally(terms_, board_, seat).impact(), terms_.hold_back);
}

Shop Match::shop_for(const Holding& holding, CardId location, const Moves& purchased) const {
  Shop shop;
  shop.resources.reserve(resources_per_location);
  shop.offers.reserve(resources_per_location);
  for (const CardId resource : terms_[location].resources) {
    const Card& card = terms_[resource];
    const bool bought = std::ranges::find(purchased, resource, &Move::resource) != purchased.end();
    if (bought || !card.missing.empty()) continue;
    Offer offer{.cost = cost_of(terms_, board_, resource), .value = card.value};
    if (!holding.has(resource) || is_barred(terms_, board_, CardType::resource)) {
      offer.versatile_cards = static_cast<int>(std::ranges::count_if(
          holding.at_hand(), [&](CardId held) { return stands_for(terms_, held, resource); }));
      if (offer.versatile_cards == 0 || !is_allowed(terms_, board_, CardType::versatile)) continue;
      offer.rivals.set(shop.offers.size());
      for (std::size_t i = 0; i < shop.offers.size(); ++i) {
        if (shop.offers[i].rivals.any() && terms_[shop.resources[i]].resource_type == card.resource_type)
          offer.rivals.set(i);
      }
    }
    shop.resources.push_back(resource);
    shop.offers.push_back(offer);
  }
  return shop;
}

Moves Match::purchases(Seat seat, const Shop& shop, Picks picks) const {
  std::vector<CardId> spare = holdings_[seat].at_hand();
  Moves moves;
  for (std::size_t i = 0; i < shop.offers.size(); ++i) {
    const CardId resource = shop.resources[i];
    if (picks[i] && shop.offers[i].rivals.none()) {
      moves.push_back({resource});
    } else if (picks[i]) {
      const auto card =
          std::ranges::find_if(spare, [&](CardId c) { return stands_for(terms_, c, resource); });
      moves.push_back({*card, resource});
      spare.erase(card);
    }
  }
  return moves;
}

Match Match::with_guessed_cards(Seat seat, Holding guess) const {
  Match pictured = *this;
  pictured.holdings_[seat] = std::move(guess);
  pictured.field_events_.clear();
  return pictured;
}

void Match::play(Seat seat, Move move) {
  if (const auto foul = find_foul(*this, seat, move)) throw IllegalPlay(seat, *foul);
  Holding& holding = holdings_[seat];
  board_.lay(step_, seat, move);
  if (step_ == Step::field_event) {
    const auto turned_up = std::ranges::find(field_events_, move.card);
    if (turned_up != field_events_.end()) field_events_.erase(turned_up);
  } else if (step_ == Step::retrieval) {
    holding.retrieve(move.card);
  } else {
    holding.take(move.card);
    if (move.with && step_ == Step::character) holding.take(*move.with);
    if (step_ == Step::change_of_plans) holding.give(*move.with);
  }
}

void Match::adjust(Seat seat, Adjustment adjustment) {
  board_.mats[seat].adjustments.push_back(std::move(adjustment));
}

void Match::clear_mats() {
  for (const Seat seat : seats) {
    Holding& holding = holdings_[seat];
    for (const CardId card : board_.cards_of(seat)) {
      if (is_discarded(terms_, card)) {
        holding.discard(card);
      } else {
        holding.put_back(card);
      }
    }
    holding.end_retrieval();
  }
}

void Match::end_step() {
  for (const Seat seat : seats) {
    if (must_move(seat)) throw IllegalPlay(seat, {Foul::Kind::nothing_played});
  }
  if (step_ == Step::disasters) clear_mats();
  if (step_ != Step::retrieval) {
    step_ = static_cast<Step>(static_cast<int>(step_) + 1);
    return;
  }
  const GameResult result = result_of(terms_, board_);
  games_.push_back({std::exchange(board_, {}), result});
  step_ = Step::field_event;
}

}  // namespace steward::revival
