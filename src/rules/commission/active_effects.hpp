// Which card effects bear on a church at this moment, and what they add up to. Nothing here changes the
// table.
#pragma once

#include <optional>
#include <vector>

#include "rules/commission/move.hpp"

namespace steward::commission {

inline constexpr int default_actions = 2;
inline constexpr int action_limit = 3;  // which no card can raise
inline constexpr int default_team = 3;

using Team = std::vector<MemberId>;

// Whether an effect's `who` and `up to` take in this member.
bool fits(const ActiveEffect& active, const Member& member, const Church& church, const Catalog& catalog);

// An effect's amount, once for each of `among` that its `per` takes in.
int amount_of(const ActiveEffect& active, const std::vector<Member>& among, const Church& church,
              const Catalog& catalog);

// The Location's effects on the side that is up.
std::vector<ActiveEffect> location_effects(const Table& table, Seat seat, const Catalog& catalog);

// The effects of a member's Giftings that follow any use of that member.
std::vector<ActiveEffect> gift_effects(const Member& member, const Catalog& catalog);

// Not counting Bonus Actions.
int actions_left(const Table& table, Seat seat, const Catalog& catalog);

// One Action by one team, with every card that has a say in it.
class Attempt {
 public:
  Attempt(const Table& table, const Catalog& catalog, Seat seat, Action action, const Team& team,
          const std::optional<Adjustment>& adjustment = std::nullopt);

  // The effect that forbids it, unless one of at least the same precedence allows it.
  const ActiveEffect* barred_by() const;
  int largest_team() const;
  // Throws an Error if the team is empty, or larger than that.
  void require_team() const;
  int faith() const { return strength(Verb::faith, &Card::faith); }
  int wisdom() const { return strength(Verb::wisdom, &Card::wisdom); }
  // What is added to an Outreach's Resistance once, and for one revealed card.
  int resistance_modifier() const;
  int resistance_modifier(CardId revealed) const;

  // What the Action sets off when it is done.
  const std::vector<ActiveEffect>& sequels() const { return sequels_; }

 private:
  int strength(Verb verb, std::optional<int> Card::*value) const;
  int total(Verb verb) const;
  int precedence(const ActiveEffect& active) const;

  const Catalog& catalog_;
  const Church& church_;
  Action action_;
  std::vector<Member> team_;
  std::vector<ActiveEffect> modifiers_;
  std::vector<ActiveEffect> sequels_;
};

}  // namespace steward::commission
