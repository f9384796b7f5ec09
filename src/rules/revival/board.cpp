#include "rules/revival/board.hpp"

#include <algorithm>
#include <span>

namespace steward::revival {
namespace {

std::span<const FieldEffect> effects_on(const Terms& terms, const Board& board) {
  return board.field_event ? terms[*board.field_event].effects : std::span<const FieldEffect>();
}

Moves as_moves(std::optional<Move> move) {
  return move ? Moves{*move} : Moves{};
}

Moves as_moves(std::optional<CardId> card) {
  return card ? Moves{{*card}} : Moves{};
}

}  // namespace

void Board::lay(Step step, Seat seat, Move move) {
  Mat& mat = mats[seat];
  switch (step) {
    case Step::field_event: field_event = move.card; break;
    case Step::location: mats[opposite(seat)].location = move.card; break;
    case Step::character: mat.character = move; break;
    case Step::partner: mat.partner = move.card; break;
    case Step::action: mat.action = move.card; break;
    case Step::change_of_plans: mat.change_of_plans = move; break;
    case Step::power_ups: mat.power_ups.push_back(move.card); break;
    case Step::resources: mat.resources.push_back(move); break;
    case Step::disasters: mat.disasters.push_back(move); break;
    case Step::retrieval: mat.retrieved = move.card; break;
  }
}

Moves Board::laid(Step step, Seat seat) const {
  const Mat& mat = mats[seat];
  Moves moves;
  switch (step) {
    case Step::field_event: return as_moves(seat == Seat::first ? field_event : std::nullopt);
    case Step::location: return as_moves(mats[opposite(seat)].location);
    case Step::character: return as_moves(mat.character);
    case Step::partner: return as_moves(mat.partner);
    case Step::action: return as_moves(mat.action);
    case Step::change_of_plans: return as_moves(mat.change_of_plans);
    case Step::power_ups:
      for (const CardId card : mat.power_ups) moves.push_back({card});
      break;
    case Step::resources: return mat.resources;
    case Step::disasters: return mat.disasters;
    case Step::retrieval: return as_moves(mat.retrieved);
  }
  return moves;
}

std::vector<CardId> Board::cards_of(Seat seat) const {
  const Mat& mat = mats[seat];
  std::vector<CardId> cards = mat.power_ups;
  for (const auto card : {mats[opposite(seat)].location, mat.partner, mat.action}) {
    if (card) cards.push_back(*card);
  }
  for (const auto move : {mat.character, mat.change_of_plans}) {
    if (move) cards.push_back(move->card);
    if (move && move->with) cards.push_back(*move->with);
  }
  for (const Move& move : mat.resources) cards.push_back(move.card);
  for (const Move& move : mat.disasters) cards.push_back(move.card);
  return cards;
}

std::optional<CardId> Board::action_of(Seat seat) const {
  const auto& change = mats[opposite(seat)].change_of_plans;
  return change ? change->with : mats[seat].action;
}

bool lists(const std::vector<CardId>& listed, CardId card) {
  return std::ranges::find(listed, card) != listed.end();
}

std::optional<Metal> metal_on(const Terms& terms, const Mat& mat) {
  return mat.character ? terms[mat.character->card].metal : std::nullopt;
}

TopRow top_row(const Terms& terms, const Board& board, std::optional<Move> character,
               std::optional<CardId> partner) {
  const bool boosted = character && character->with;
  const bool listed = character && partner && lists(terms[character->card].partners, *partner);
  return {.character = character ? changed(terms[character->card].value, FieldEffect::Kind::character,
                                           effects_on(terms, board))
                                 : 0,
          .bonuses = {boosted ? booster_points : 0, listed ? listed_partner_points : 0,
                      partner ? terms[*partner].value : 0},
          .multiplier = partner ? partner_multiplier : 1};
}

BottomRow bottom_row(const Terms& terms, const Board& board, std::optional<CardId> action, int power_ups) {
  return {.action =
              action ? changed(terms[*action].value, FieldEffect::Kind::action, effects_on(terms, board)) : 0,
          .power_ups = power_ups,
          .each_power_up = changed(power_up_points, FieldEffect::Kind::power_up, effects_on(terms, board))};
}

int full_bottom_row(const Terms& terms, CardId action) {
  return bottom_row(terms, {}, action, static_cast<int>(terms[action].power_ups.size())).total();
}

Tally tally(const Terms& terms, const Board& board, Seat seat) {
  const Mat& mat = board.mats[seat];
  Tally tally{
      .top = top_row(terms, board, mat.character, mat.partner),
      .bottom = bottom_row(terms, board, board.action_of(seat), static_cast<int>(mat.power_ups.size())),
      .field_event = change_in(FieldEffect::Kind::impact, effects_on(terms, board))};
  for (const Adjustment& adjustment : mat.adjustments) tally.adjustment += adjustment.impact;
  return tally;
}

bool is_barred(const Terms& terms, const Board& board, CardType type) {
  return std::ranges::any_of(effects_on(terms, board), [type](const FieldEffect& effect) {
    return effect.kind == FieldEffect::Kind::bar && effect.barred == type;
  });
}

int cost_of(const Terms& terms, const Board& board, CardId card) {
  if (terms[card].type == CardType::disaster) return disaster_cost;
  int cost = terms[card].value;
  for (const FieldEffect& effect : effects_on(terms, board)) {
    if (effect.priced && effect.priced == terms[card].resource_type) cost += effect.amount;
  }
  return std::max(cost, 0);
}

int spent(const Terms& terms, const Board& board, Seat seat) {
  const Mat& mat = board.mats[seat];
  int points = disaster_cost * static_cast<int>(mat.disasters.size());
  for (const Move& purchase : mat.resources) points += cost_of(terms, board, purchase.resource());
  return points;
}

int unspent(const Terms& terms, const Board& board, Seat seat) {
  return tally(terms, board, seat).impact() - spent(terms, board, seat);
}

Picks wiped_by(const Terms& terms, const Moves& disasters, const Moves& purchases) {
  Picks wiped;
  for (const Move& disaster : disasters) {
    const auto priority = [&](std::size_t i) {
      return std::pair(purchases[i].card == disaster.with, terms[purchases[i].card].value);
    };
    std::optional<std::size_t> victim;
    for (std::size_t i = 0; i < purchases.size(); ++i) {
      const Card& card = terms[purchases[i].card];
      if (wiped[i] || card.type == CardType::versatile) continue;
      if (card.resource_type != terms[disaster.card].resource_type) continue;
      if (terms.disaster_wipes == DisasterWipes::all) wiped.set(i);
      if (!victim || priority(i) > priority(*victim)) victim = i;
    }
    if (victim) wiped.set(*victim);
  }
  return wiped;
}

Haul haul_of(const Terms& terms, const Moves& purchases, Picks wiped) {
  Haul haul;
  for (std::size_t i = 0; i < purchases.size(); ++i) {
    if (!wiped[i]) haul = haul + Haul{.count = 1, .value = terms[purchases[i].resource()].value};
  }
  return haul;
}

GameResult result_of(const Terms& terms, const Board& board) {
  GameResult result;
  for (const Seat seat : seats) {
    const Moves& purchases = board.mats[seat].resources;
    result.tallies[seat] = tally(terms, board, seat);
    result.wiped[seat] = wiped_by(terms, board.mats[opposite(seat)].disasters, purchases);
    result.hauls[seat] = haul_of(terms, purchases, result.wiped[seat]);
    result.hauls[seat].impact = result.tallies[seat].impact();
  }
  result.win = winner(result.hauls, terms.winner_by);
  return result;
}

}  // namespace steward::revival
