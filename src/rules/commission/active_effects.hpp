// Works out which card effects currently apply to a church, and their combined result. Nothing here changes
// the table.
#pragma once

#include <optional>
#include <vector>

#include "rules/commission/move.hpp"

namespace steward::commission {

inline constexpr int default_actions = 2;
inline constexpr int action_limit = 3;  // no card can raise this limit
inline constexpr int default_team = 3;

using Team = std::vector<MemberId>;

// Returns whether the member meets the effect's `who` and `up to` conditions.
bool fits(const ActiveEffect& active, const Member& member, const Church& church, const Catalog& catalog);

// Returns the effect's amount. If the effect has a `per` clause, the amount is multiplied by the number of
// matching members in `among`.
int amount_of(const ActiveEffect& active, const std::vector<Member>& among, const Church& church,
              const Catalog& catalog);

// Returns the effects of the church's Location, for the side that is face up.
std::vector<ActiveEffect> location_effects(const Table& table, Seat seat, const Catalog& catalog);

// Returns the effects of a member's Giftings that apply whenever that member is used.
std::vector<ActiveEffect> gift_effects(const Member& member, const Catalog& catalog);

// Returns how many Actions the church has left in this round, not counting Bonus Actions.
int actions_left(const Table& table, Seat seat, const Catalog& catalog);

// One Action by one team, together with every card effect that applies to that Action.
class Attempt {
 public:
  Attempt(const Table& table, const Catalog& catalog, Seat seat, Action action, const Team& team,
          const std::optional<Adjustment>& adjustment = std::nullopt);

  // Returns the effect that forbids this Action. The result is null if none does, or if an effect of at least
  // the same precedence allows the Action.
  const ActiveEffect* barred_by() const;
  int largest_team() const;
  // Throws an Error if the team is empty, or larger than largest_team().
  void require_team() const;
  int faith() const { return strength(Verb::faith, &Card::faith); }
  int wisdom() const { return strength(Verb::wisdom, &Card::wisdom); }
  // These return the change to an Outreach's Resistance. The first applies once to the total, and the second
  // applies to one revealed card.
  int resistance_modifier() const;
  int resistance_modifier(CardId revealed) const;

  // Returns the effects that are triggered once the Action is done.
  const std::vector<ActiveEffect>& follow_ups() const { return follow_ups_; }

 private:
  int strength(Verb verb, std::optional<int> Card::*value) const;
  int total(Verb verb) const;
  int precedence(const ActiveEffect& active) const;

  const Catalog& catalog_;
  const Church& church_;
  Action action_;
  std::vector<Member> team_;
  std::vector<ActiveEffect> modifiers_;
  std::vector<ActiveEffect> follow_ups_;
};

}  // namespace steward::commission
