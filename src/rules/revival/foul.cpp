#include "rules/revival/foul.hpp"

#include <algorithm>

#include "rules/revival/deck_rules.hpp"

namespace steward::revival {
namespace {

using enum Foul::Kind;
using Verdict = std::optional<Foul>;

// Checks one move. The checks run in the order that gives the most useful error message.
class Check {
 public:
  Check(const Match& match, Seat seat, Move move)
      : match_(match),
        terms_(match.terms()),
        board_(match.board()),
        mat_(board_.mats[seat]),
        theirs_(board_.mats[opposite(seat)]),
        holding_(match.holding(seat)),
        seat_(seat),
        move_(move),
        card_(terms_[move.card]) {}

  Verdict run() const {
    const Step step = match_.step();
    if (step == Step::retrieval) return retrieval();
    if (!belongs_in(step, card_.type)) return foul(wrong_type);
    if (const auto found = playable(move_.card)) return found;
    if (const auto found = own_rules(step)) return found;
    if (step == Step::field_event) return {};
    if (const auto found = held(move_.card)) return found;
    if (move_.with && (step == Step::character || step == Step::change_of_plans))
      return companion(*move_.with);
    return affordable(step);
  }

 private:
  Foul foul(Foul::Kind kind) const { return {kind, move_.card}; }

  Verdict playable(CardId id) const {
    const Card& card = terms_[id];
    if (!allowed_in(terms_.format, card)) return Foul{competitive_only, id};
    if (is_barred(terms_, board_, card.type)) return Foul{barred, id};
    return {};
  }

  Verdict held(CardId card) const {
    if (holding_.has(card)) return {};
    return Foul{lists(holding_.discards(), card) ? discarded : not_in_deck, card};
  }

  Verdict companion(CardId card) const {
    if (const auto found = playable(card)) return found;
    if (const auto found = held(card)) return found;
    if (match_.step() == Step::character) return {};
    const bool cheap = !terms_.low_value_max || terms_[card].value <= *terms_.low_value_max;
    if (terms_[card].type == CardType::action && cheap && holding_.is_low_value(card)) return {};
    return Foul{not_low_value, card};
  }

  Verdict affordable(Step step) const {
    if (step != Step::resources && step != Step::disasters) return {};
    const CardId paid_for = step == Step::resources ? move_.resource() : move_.card;
    if (cost_of(terms_, board_, paid_for) > unspent(terms_, board_, seat_)) return Foul{overspent, paid_for};
    if (step == Step::disasters && std::ssize(mat_.resources) < match_.needed_before_disasters(seat_))
      return foul(held_back);
    return {};
  }

  Verdict own_rules(Step step) const {
    switch (step) {
      case Step::field_event: return field_event();
      case Step::location: return location();
      case Step::character: return character();
      case Step::partner: return partner();
      case Step::action: return mat_.action ? foul(place_taken) : Verdict();
      case Step::change_of_plans: return change_of_plans();
      case Step::power_ups: return power_up();
      case Step::resources: return resource();
      case Step::disasters: return disaster();
      case Step::retrieval: break;
    }
    return {};
  }

  Verdict field_event() const {
    if (board_.field_event) return foul(place_taken);
    if (match_.knows_field_events() && !lists(match_.field_events(), move_.card)) return foul(not_in_stack);
    return {};
  }

  Verdict location() const {
    if (theirs_.location) return foul(place_taken);
    for (const PlayedGame& game : match_.games()) {
      if (game.board.mats[opposite(seat_)].location == move_.card) return foul(location_repeated);
    }
    return {};
  }

  Verdict character() const {
    if (mat_.character) return foul(place_taken);
    if (card_.metal && match_.has_played_metal(seat_)) return foul(second_metal);
    if (!move_.with) return {};
    const Card& booster = terms_[*move_.with];
    if (booster.type != CardType::booster) return Foul{wrong_type, move_.with};
    if (!lists(booster.characters, move_.card)) return Foul{booster_not_for_character, move_.with};
    return {};
  }

  Verdict partner() const {
    if (mat_.partner) return foul(place_taken);
    if (serves(terms_, move_.card, *mat_.location)) return {};
    return foul(card_.type == CardType::partner ? partner_not_listed : location_not_listed);
  }

  Verdict change_of_plans() const {
    if (mat_.change_of_plans) return foul(place_taken);
    if (metal_on(terms_, theirs_) == Metal::silver) return foul(protected_by_silver);
    if (!theirs_.action) return foul(nothing_to_replace);
    return move_.with ? Verdict() : foul(no_replacement);
  }

  Verdict power_up() const {
    const auto action = board_.action_of(seat_);
    if (!action || !lists(terms_[*action].power_ups, move_.card)) return foul(power_up_not_listed);
    return lists(mat_.power_ups, move_.card) ? foul(power_up_repeated) : Verdict();
  }

  Verdict resource() const {
    const CardId resource = move_.resource();
    if (card_.type == CardType::resource && move_.with) return foul(not_versatile);
    if (card_.type == CardType::versatile && !stands_for(terms_, move_.card, resource))
      return foul(versatile_mismatch);
    if (!lists(terms_[*mat_.location].resources, resource)) return Foul{resource_not_listed, resource};
    if (std::ranges::find(mat_.resources, resource, &Move::resource) != mat_.resources.end())
      return Foul{resource_repeated, resource};
    return {};
  }

  Verdict disaster() const {
    if (!move_.with) return {};
    const auto target = std::ranges::find(theirs_.resources, *move_.with, &Move::card);
    const bool exposed = target != theirs_.resources.end() && wiped_by(terms_, {move_}, {*target}).any();
    return exposed ? Verdict() : Foul{wrong_target, move_.with};
  }

  Verdict retrieval() const {
    if (metal_on(terms_, mat_) != Metal::gold) return foul(not_gold);
    if (mat_.retrieved) return foul(place_taken);
    if (card_.type == CardType::location || move_.card == mat_.character->card) return foul(not_retrievable);
    return lists(holding_.discards(), move_.card) ? Verdict() : foul(not_discarded);
  }

  const Match& match_;
  const Terms& terms_;
  const Board& board_;
  const Mat& mat_;
  const Mat& theirs_;
  const Holding& holding_;
  Seat seat_;
  Move move_;
  const Card& card_;
};

}  // namespace

std::optional<Foul> find_foul(const Match& match, Seat seat, Move move) {
  return Check(match, seat, move).run();
}

bool belongs_in(Step step, CardType type) {
  using enum CardType;
  switch (step) {
    case Step::field_event: return type == field_event;
    case Step::location: return type == location;
    case Step::character: return type == character;
    case Step::partner: return partner_types.has(type);
    case Step::action: return action_types.has(type);
    case Step::change_of_plans: return type == change_of_plans;
    case Step::power_ups: return type == power_up;
    case Step::resources: return type == resource || type == versatile;
    case Step::disasters: return type == disaster;
    case Step::retrieval: break;
  }
  return true;
}

bool is_allowed(const Terms& terms, const Board& board, CardType type) {
  return types_allowed_in(terms.format).has(type) && !is_barred(terms, board, type);
}

bool serves(const Terms& terms, CardId partner, CardId location) {
  if (terms[partner].type == CardType::partner) return lists(terms[location].partners, partner);
  return lists(terms[partner].locations, location);
}

bool stands_for(const Terms& terms, CardId versatile, CardId resource) {
  return terms[versatile].type == CardType::versatile && terms[resource].type == CardType::resource &&
         terms[versatile].resource_type == terms[resource].resource_type;
}

}  // namespace steward::revival
