#include "rules/commission/forces.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"

namespace steward::commission {
namespace {

// The modifiers and `on` effects of the Location, the face-up Troubles and this round's cards.
std::vector<Force> standing_forces(const Table& table, Seat seat, const Catalog& catalog) {
  std::vector<Force> forces = location_forces(table, seat, catalog);
  for (const Trouble& trouble : table[seat].face_up) {
    const Card& card = catalog[trouble.card];
    if (card.has(Verb::attach) && !trouble.bearer) continue;
    for (const Effect& effect : card.effects) forces.push_back({effect, trouble.card, trouble.bearer});
  }
  std::erase_if(forces, [](const Force& force) { return !force.effect.is_standing(); });
  const std::vector<Force>& played = table[seat].this_round.forces;
  append(forces, played);
  return forces;
}

}  // namespace

bool fits(const Force& force, const Member& member, const Church& church, const Catalog& catalog) {
  if (force.effect.who == Who::leader && church.leader != member.id) return false;
  if (force.effect.who == Who::bearer && force.bearer != member.id) return false;
  return catalog[member.card].fits(force.effect);
}

int amount_of(const Force& force, const std::vector<Member>& among, const Church& church,
              const Catalog& catalog) {
  if (!force.effect.who) return force.effect.amount;
  const auto counts = [&](const Member& member) { return fits(force, member, church, catalog); };
  return force.effect.amount * static_cast<int>(std::ranges::count_if(among, counts));
}

std::vector<Force> location_forces(const Table& table, Seat seat, const Catalog& catalog) {
  std::vector<Force> forces;
  for (const Effect& effect : catalog[table[seat].location].effects) {
    if (effect.side.value_or(table.side) == table.side) forces.push_back({effect, table[seat].location});
  }
  return forces;
}

std::vector<Force> gift_forces(const Member& member, const Catalog& catalog) {
  std::vector<Force> forces;
  for (const CardId gift : member.gifts) {
    for (const Effect& effect : catalog[gift].effects) {
      if (effect.trigger == Trigger::plain) forces.push_back({effect, gift, member.id});
    }
  }
  return forces;
}

int actions_left(const Table& table, Seat seat, const Catalog& catalog) {
  int allowed = default_actions;
  for (const Force& force : standing_forces(table, seat, catalog)) {
    if (force.effect.verb == Verb::actions && force.effect.trigger != Trigger::action)
      allowed += force.effect.amount;
  }
  return std::max(0, std::min(allowed, action_limit) - table[seat].this_round.actions_taken);
}

Attempt::Attempt(const Table& table, const Catalog& catalog, Seat seat, Action action, const Team& team,
                 const std::optional<Adjustment>& adjustment)
    : catalog_(catalog), church_(table[seat]), action_(action) {
  const auto add = [this](const Force& force) {
    (force.effect.shapes_an_action() ? modifiers_ : sequels_).push_back(force);
  };
  const auto answers = [action](const Effect& effect) {
    return effect.trigger == Trigger::action && effect.on.value_or(action) == action;
  };
  for (const Force& force : standing_forces(table, seat, catalog)) {
    if (force.bearer && std::ranges::count(team, *force.bearer) == 0) continue;
    const bool always = force.effect.trigger != Trigger::action && force.effect.shapes_an_action();
    if (always || answers(force.effect)) add(force);
  }
  for (const MemberId id : team) {
    const Member& member = team_.emplace_back(*church_.find(id));
    Pile cards = member.gifts;
    cards.insert(cards.begin(), member.card);
    for (const CardId card : cards) {
      for (const Effect& effect : catalog[card].effects) {
        if (answers(effect)) add({effect, card, id});
      }
    }
    const bool commissioned = action != Action::recovery && action != Action::send;
    if (commissioned) std::ranges::for_each(gift_forces(member, catalog), add);
  }
  if (!adjustment) return;
  for (const Effect& effect : adjustment->effects) add({effect});
}

int Attempt::precedence(const Force& force) const {
  using enum CardType;
  static constexpr std::array weakest_first{person, location, event, trouble, activity, blessing};
  if (!force.source) return static_cast<int>(weakest_first.size());
  const Card& card = catalog_[*force.source];
  return static_cast<int>(std::ranges::find(weakest_first, card.is_person() ? person : card.type) -
                          weakest_first.begin());
}

const Force* Attempt::barred_by() const {
  const auto rank = [this](const Force& force) {
    return std::pair(precedence(force), force.effect.verb == Verb::allow);
  };
  const Force* strongest = nullptr;
  for (const Force& force : modifiers_) {
    if (force.effect.action == action_ && (strongest == nullptr || rank(force) > rank(*strongest)))
      strongest = &force;
  }
  return strongest != nullptr && strongest->effect.verb == Verb::bar ? strongest : nullptr;
}

int Attempt::total(Verb verb) const {
  int sum = 0;
  for (const Force& force : modifiers_) {
    if (force.effect.verb == verb) sum += amount_of(force, team_, church_, catalog_);
  }
  return sum;
}

int Attempt::largest_team() const {
  return std::max(1, default_team + total(Verb::team));
}

void Attempt::require_team() const {
  if (!team_.empty() && std::ssize(team_) <= largest_team()) return;
  throw illegal("the team has " + counted(std::ssize(team_), "member"),
                fmt::format("this {} takes from 1 to {}", action_titles[action_], largest_team()));
}

int Attempt::strength(Verb verb, std::optional<int> Card::*value) const {
  int sum = total(verb);
  for (const Member& member : team_) sum += (catalog_[member.card].*value).value_or(0);
  return std::max(0, sum);
}

int Attempt::resistance_modifier() const {
  int sum = 0;
  for (const Force& force : modifiers_) {
    if (force.effect.verb == Verb::resistance && !force.effect.who) sum += force.effect.amount;
  }
  return sum;
}

int Attempt::resistance_modifier(CardId revealed) const {
  int sum = 0;
  for (const Force& force : modifiers_) {
    if (force.effect.verb == Verb::resistance && force.effect.who && catalog_[revealed].fits(force.effect))
      sum += force.effect.amount;
  }
  return sum;
}

}  // namespace steward::commission
