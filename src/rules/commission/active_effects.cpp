#include "rules/commission/active_effects.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"

namespace steward::commission {
namespace {

// Returns the modifiers and `on` effects of the Location, the face-up Troubles and this round's cards.
std::vector<ActiveEffect> standing_effects(const Table& table, Seat seat, const Catalog& catalog) {
  std::vector<ActiveEffect> active_effects = location_effects(table, seat, catalog);
  for (const Trouble& trouble : table[seat].face_up) {
    const Card& card = catalog[trouble.card];
    if (card.has(Verb::attach) && !trouble.bearer) continue;
    for (const Effect& effect : card.effects)
      active_effects.push_back({effect, trouble.card, trouble.bearer});
  }
  std::erase_if(active_effects, [](const ActiveEffect& active) { return !active.effect.is_standing(); });
  const std::vector<ActiveEffect>& played = table[seat].this_round.active_effects;
  append(active_effects, played);
  return active_effects;
}

}  // namespace

bool fits(const ActiveEffect& active, const Member& member, const Church& church, const Catalog& catalog) {
  if (active.effect.who == Who::leader && church.leader != member.id) return false;
  if (active.effect.who == Who::bearer && active.bearer != member.id) return false;
  return catalog[member.card].fits(active.effect);
}

int amount_of(const ActiveEffect& active, const std::vector<Member>& among, const Church& church,
              const Catalog& catalog) {
  if (!active.effect.who) return active.effect.amount;
  const auto counts = [&](const Member& member) { return fits(active, member, church, catalog); };
  return active.effect.amount * static_cast<int>(std::ranges::count_if(among, counts));
}

std::vector<ActiveEffect> location_effects(const Table& table, Seat seat, const Catalog& catalog) {
  std::vector<ActiveEffect> active_effects;
  for (const Effect& effect : catalog[table[seat].location].effects) {
    if (effect.side.value_or(table.side) == table.side)
      active_effects.push_back({effect, table[seat].location});
  }
  return active_effects;
}

std::vector<ActiveEffect> gift_effects(const Member& member, const Catalog& catalog) {
  std::vector<ActiveEffect> active_effects;
  for (const CardId gift : member.gifts) {
    for (const Effect& effect : catalog[gift].effects) {
      if (effect.trigger == Trigger::plain) active_effects.push_back({effect, gift, member.id});
    }
  }
  return active_effects;
}

int actions_left(const Table& table, Seat seat, const Catalog& catalog) {
  int allowed = default_actions;
  for (const ActiveEffect& active : standing_effects(table, seat, catalog)) {
    if (active.effect.verb == Verb::actions && active.effect.trigger != Trigger::action)
      allowed += active.effect.amount;
  }
  return std::max(0, std::min(allowed, action_limit) - table[seat].this_round.actions_taken);
}

Attempt::Attempt(const Table& table, const Catalog& catalog, Seat seat, Action action, const Team& team,
                 const std::optional<Adjustment>& adjustment)
    : catalog_(catalog), church_(table[seat]), action_(action) {
  const auto add = [this](const ActiveEffect& active) {
    (active.effect.shapes_an_action() ? modifiers_ : follow_ups_).push_back(active);
  };
  const auto answers = [action](const Effect& effect) {
    return effect.trigger == Trigger::action && effect.on.value_or(action) == action;
  };
  for (const ActiveEffect& active : standing_effects(table, seat, catalog)) {
    if (active.bearer && std::ranges::count(team, *active.bearer) == 0) continue;
    const bool always = active.effect.trigger != Trigger::action && active.effect.shapes_an_action();
    if (always || answers(active.effect)) add(active);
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
    if (commissioned) std::ranges::for_each(gift_effects(member, catalog), add);
  }
  if (!adjustment) return;
  for (const Effect& effect : adjustment->effects) add({effect});
}

int Attempt::precedence(const ActiveEffect& active) const {
  using enum CardType;
  static constexpr std::array weakest_first{person, location, event, trouble, activity, blessing};
  if (!active.source) return static_cast<int>(weakest_first.size());
  const Card& card = catalog_[*active.source];
  return static_cast<int>(std::ranges::find(weakest_first, card.is_person() ? person : card.type) -
                          weakest_first.begin());
}

const ActiveEffect* Attempt::barred_by() const {
  const auto rank = [this](const ActiveEffect& active) {
    return std::pair(precedence(active), active.effect.verb == Verb::allow);
  };
  const ActiveEffect* strongest = nullptr;
  for (const ActiveEffect& active : modifiers_) {
    if (active.effect.action == action_ && (strongest == nullptr || rank(active) > rank(*strongest)))
      strongest = &active;
  }
  return strongest != nullptr && strongest->effect.verb == Verb::bar ? strongest : nullptr;
}

int Attempt::total(Verb verb) const {
  int sum = 0;
  for (const ActiveEffect& active : modifiers_) {
    if (active.effect.verb == verb) sum += amount_of(active, team_, church_, catalog_);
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
  for (const ActiveEffect& active : modifiers_) {
    if (active.effect.verb == Verb::resistance && !active.effect.who) sum += active.effect.amount;
  }
  return sum;
}

int Attempt::resistance_modifier(CardId revealed) const {
  int sum = 0;
  for (const ActiveEffect& active : modifiers_) {
    if (active.effect.verb == Verb::resistance && active.effect.who && catalog_[revealed].fits(active.effect))
      sum += active.effect.amount;
  }
  return sum;
}

}  // namespace steward::commission
