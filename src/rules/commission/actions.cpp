// The Referee's handling of moves in the Actions phase.
#include <functional>
#include <utility>

#include <fmt/format.h>

#include "base/prose.hpp"
#include "rules/commission/outreach.hpp"
#include "rules/commission/pile.hpp"
#include "rules/commission/referee.hpp"

namespace steward::commission {
namespace {

// Returns the total Faith or Wisdom, as `value` selects, that is needed to defeat all of `troubles`. The
// result is empty if one of them cannot be defeated that way.
std::optional<int> strength_of(const Pile& troubles, std::optional<int> Card::*value,
                               const Catalog& catalog) {
  int total = 0;
  for (const CardId trouble : troubles) {
    if (!(catalog[trouble].*value)) return std::nullopt;
    total += *(catalog[trouble].*value);
  }
  return total;
}

// Moves a member, with any Troubles attached to them, to another church, where they wait as a Newcomer.
void transfer(MemberId id, Church& from, Church& to) {
  to.newcomers.push_back(from.release(id));
  const auto attached = std::ranges::stable_partition(
      from.face_up, [id](const Trouble& trouble) { return trouble.bearer != id; });
  to.face_up.insert(to.face_up.end(), attached.begin(), attached.end());
  from.face_up.erase(attached.begin(), attached.end());
}

}  // namespace

Team Referee::team_of(Seat seat, const Picks& picks, bool (*fits)(const Member&),
                      std::string_view rule) const {
  const Church& church = table_[seat];
  Candidates able = candidates_in(church.members, fits);
  Team team;
  for (const Pick pick : picks) {
    if (const auto index = claim(able, pick)) {
      team.push_back(church.members[*index].id);
      continue;
    }
    const std::string& name = card(pick.card).name;
    Candidates unable = candidates_in(church.members, std::not_fn(fits));
    if (const auto index = claim(unable, pick))
      throw illegal(fmt::format("{} is {}", name, readiness_titles[church.members[*index].readiness]),
                    std::string(rule));
    if (Candidates all = candidates_in(church.members); claim(all, pick))
      throw illegal(name + " is named twice", "a member counts once in a move");
    if (Candidates waiting = candidates_in(church.newcomers); claim(waiting, pick))
      throw illegal(name + " is a Newcomer", "Newcomers become members at the end of the next Event phase");
    throw illegal(fmt::format("{} is not a member of {}'s church", name, church.player),
                  "a church uses its own members");
  }
  return team;
}

Team Referee::ready_team(Seat seat, const Picks& picks) const {
  return team_of(
      seat, picks, [](const Member& member) { return member.readiness == Readiness::ready; },
      "only a Ready member can be commissioned, exhausted or sent");
}

Team Referee::resting_team(Seat seat, const Picks& picks, int budget, std::string_view rule) const {
  Team team = team_of(
      seat, picks, [](const Member& member) { return member.readiness != Readiness::ready; },
      "only Commissioned and Exhausted members recover");
  int cost = 0;
  for (const Pick pick : picks) cost += card(pick.card).recovery_cost;
  if (cost > budget)
    throw illegal(fmt::format("their Recovery Costs add up to {}, which is more than {}", cost, budget),
                  std::string(rule));
  return team;
}

void Referee::spend_action(Seat seat, Action action) {
  ThisRound& round = table_[seat].this_round;
  const auto spend_bonus = [&](std::optional<Action> kind) {
    const auto bonus = std::ranges::find(round.bonus_actions, kind);
    if (bonus == round.bonus_actions.end()) return false;
    round.bonus_actions.erase(bonus);
    return true;
  };
  // A Bonus Action of this kind is spent first, then a normal Action, and last a Bonus Action of any kind.
  // That order leaves the players the most options.
  if (spend_bonus(action)) return;
  if (actions_left(table_, seat, *catalog_) > 0) {
    ++round.actions_taken;
  } else if (!spend_bonus(std::nullopt)) {
    throw illegal(
        fmt::format("{} has no Action left, after {}", table_[seat].player, round.actions_taken),
        fmt::format("a church has {} Actions a round; cards can change that, up to {} besides Bonus Actions",
                    default_actions, action_limit));
  }
}

Attempt Referee::attempt(const Move& move, Action action, const Team& team) {
  Attempt made(table_, *catalog_, move.by, action, team, move.adjustment);
  if (const ActiveEffect* bar = made.barred_by()) {
    throw illegal(fmt::format("{} bars this {}", source_of(*bar), action_titles[action]),
                  "a card overrules the rulebook, and yields only to one of at least its own precedence: "
                  "Blessings, Activities, Troubles, Events, Locations, People");
  }
  const bool aims = action == Action::prayer || action == Action::send ||
                    std::ranges::any_of(made.follow_ups(), [](const ActiveEffect& sequel) {
                      return sequel.effect.reach == Reach::any_church;
                    });
  if (!aims && move.aimed_at() != move.by) {
    throw illegal(fmt::format("this {} cannot be aimed at another church", action_titles[action]),
                  "of the Actions, only Prayer and Send reach one");
  }
  for (const ActiveEffect& sequel : made.follow_ups()) queue_effect(sequel, move.by, move.aimed_at());
  return made;
}

Attempt Referee::commission(const Move& move, Action action, const Picks& picks) {
  require_phase(Phase::actions, action_titles[action]);
  const Team team = ready_team(move.by, picks);
  Attempt made = attempt(move, action, team);
  made.require_team();
  spend_action(move.by, action);
  for (const MemberId id : team) table_[move.by].find(id)->readiness = Readiness::commissioned;
  tell(move.by, fmt::format("{} by {}", action_titles[action], names(move.by, team)));
  return made;
}

void Referee::play(const Move& move, const moves::Outreach& outreach) {
  const Attempt made = commission(move, Action::outreach, outreach.team);
  if (outreach.reveal < 1 ||
      outreach.reveal > std::min<std::ptrdiff_t>(most_revealed, std::ssize(table_.world))) {
    throw illegal(fmt::format("{} cannot be revealed", counted(outreach.reveal, "World card")),
                  fmt::format("an Outreach reveals from 1 to {}, and the deck has {}", most_revealed,
                              table_.world.size()));
  }
  Pile revealed;
  int printed = 0;
  int modifier = made.resistance_modifier();
  while (std::ssize(revealed) < outreach.reveal) {
    const CardId id = revealed.emplace_back(draws_.turn_up_world(table_));
    printed += card(id).resistance;
    modifier += made.resistance_modifier(id);
  }
  const int resistance = modified_resistance(printed, modifier);
  const bool success = outreach_succeeds(made.faith(), resistance);
  tell(move.by, fmt::format("Faith {} against Resistance {} {} {}", made.faith(), resistance,
                            success ? "wins" : "fails to win", and_list(catalog_->names(revealed))));
  if (!success) {
    move_all(revealed, table_.world);
    return draws_.shuffle(table_.world);
  }
  for (const CardId id : revealed) receive(move.by, id);
  for (int left = trouble_check(resistance); left > 0; --left) draw(move.by, CardType::trouble);
}

void Referee::play(const Move& move, const moves::Discern& discern) {
  const int wisdom = commission(move, Action::discernment, discern.team).wisdom();
  const int troubles = wisdom / wisdom_per_trouble;
  tell(move.by, fmt::format("Wisdom {} is enough for {}", wisdom, counted(troubles, "Trouble")));
  do_next({{{{.verb = Verb::discern, .amount = troubles}}, move.by}});
}

void Referee::play(const Move& move, const moves::Intercede& intercede) {
  const Attempt made = commission(move, Action::intercession, intercede.team);
  Candidates face_up = candidates_in(table_[move.by].face_up);
  std::vector<std::size_t> places;
  Pile troubles;
  for (const Pick pick : intercede.troubles) {
    const auto index = claim(face_up, pick);
    if (!index) {
      throw illegal(
          fmt::format("{} is not face up in {}'s church", card(pick.card).name, table_[move.by].player),
          "an Intercession discards the church's own face-up Troubles, each once");
    }
    places.push_back(*index);
    troubles.push_back(pick.card);
  }
  const auto faith = strength_of(troubles, &Card::faith, *catalog_);
  const auto wisdom = strength_of(troubles, &Card::wisdom, *catalog_);
  const bool defeated = (faith && *faith <= made.faith()) || (wisdom && *wisdom <= made.wisdom());
  if (!defeated) {
    std::vector<std::string> ways;
    if (faith) ways.push_back(fmt::format("Faith {}", *faith));
    if (wisdom) ways.push_back(fmt::format("Wisdom {}", *wisdom));
    throw illegal(fmt::format("the team has Faith {} or Wisdom {}, and defeating {} takes {}", made.faith(),
                              made.wisdom(), and_list(catalog_->names(troubles)),
                              ways.empty() ? "more than either alone" : or_list(ways)),
                  "an Intercession uses Faith or Wisdom, never both, and must match the Troubles' total");
  }
  std::ranges::sort(places, std::greater());
  for (const std::size_t index : places) discard_trouble(move.by, index);
}

void Referee::play(const Move& move, const moves::Pray& pray) {
  commission(move, Action::prayer, pray.team);
  const auto members = static_cast<int>(pray.team.size());
  if (pray.blessings < 0 || pray.blessings >= members) {
    throw illegal(
        fmt::format("{} cannot draw {}", counted(members, "member"), counted(pray.blessings, "Blessing")),
        "the first member gives 1 Spirit, and each other 1 Spirit or 1 Blessing");
  }
  change_spirit(move.aimed_at(), members - pray.blessings, "Prayer");
  do_next({{{{.verb = Verb::draw, .amount = pray.blessings, .deck = CardType::blessing}}, move.aimed_at()}});
}

void Referee::play(const Move& move, const moves::Recover& recover) {
  require_phase(Phase::actions, action_titles[Action::recovery]);
  const Team team = resting_team(move.by, recover.members, recovery_budget,
                                 fmt::format("in a Recovery the costs may add up to {}", recovery_budget));
  attempt(move, Action::recovery, team);
  spend_action(move.by, Action::recovery);
  tell(move.by, action_titles[Action::recovery]);
  rest(move.by, team);
}

void Referee::play(const Move& move, const moves::Send& send) {
  require_phase(Phase::actions, action_titles[Action::send]);
  Church& from = table_[move.by];
  Church& to = table_[move.aimed_at()];
  if (&from == &to) throw illegal("a church cannot send to itself", "name another church under `to`");
  if (std::exchange(from.this_round.has_sent, true))
    throw illegal(from.player + " has sent already", "a church sends once a round");
  if (send.paid_by && send.paid_by != move.by && send.paid_by != move.aimed_at())
    throw illegal(table_[*send.paid_by].player + " has no part in this Send",
                  "the sender or the receiver spends the Action");

  Picks people;
  Pile cards;
  for (const Pick pick : send.cards) {
    cards.push_back(pick.card);
    if (card(pick.card).is_person()) {
      people.push_back(pick);
    } else if (card(pick.card).type == CardType::activity && take(from.hand, pick.card)) {
      (send.paid_by ? to.hand : to.arriving).push_back(pick.card);
    } else {
      throw illegal(fmt::format("{} is not an Activity in {}'s hand", card(pick.card).name, from.player),
                    "only members and Activities are sent");
    }
  }
  const Team team = ready_team(move.by, people);
  const int most = attempt(move, Action::send, team).largest_team();
  if (team.empty() || std::ssize(cards) > most) {
    throw illegal(fmt::format("this sends {}, with {}", counted(std::ssize(cards), "card"),
                              counted(std::ssize(team), "member")),
                  fmt::format("a Send takes up to {} cards, and at least 1 is a member", most));
  }
  if (send.paid_by) spend_action(*send.paid_by, Action::send);
  tell(move.by, fmt::format("sends {} to {}", and_list(catalog_->names(cards)), to.player));
  for (const MemberId id : team) {
    transfer(id, from, to);
    if (send.paid_by) welcome(move.aimed_at(), to.newcomers.size() - 1);
  }
}

void Referee::play(const Move& move, const moves::UseTalent& talent) {
  require_phase(Phase::actions, "a Talent");
  Member& member = *table_[move.by].find(ready_team(move.by, {talent.member}).front());
  const Card& person = card(member.card);
  const auto offers = [&](Trigger cost) {
    return std::ranges::count(person.effects, cost, &Effect::trigger) > 0;
  };
  if (!talent.cost && offers(Trigger::commission) && offers(Trigger::exhaust))
    throw illegal(person.name + " has two Talents", "say which, with `cost: commission` or `cost: exhaust`");
  const Trigger cost =
      talent.cost.value_or(offers(Trigger::exhaust) ? Trigger::exhaust : Trigger::commission);
  if (!offers(cost) && !(move.adjustment && talent.cost)) {
    throw illegal(
        fmt::format("the catalog gives {} no such Talent", person.name),
        "an `on` Talent works by itself in an Action; for other text give `cost`, `adjust` and `reason`");
  }
  require_reach(move, member.card);
  member.readiness = cost == Trigger::exhaust ? Readiness::exhausted : Readiness::commissioned;
  tell(move.by, fmt::format("{} is {} for a Talent", person.name, readiness_titles[member.readiness]));
  for (const Effect& effect : person.effects) {
    if (effect.trigger == cost) queue_effect({effect, member.card}, move.by, move.aimed_at());
  }
  for (const ActiveEffect& gift : gift_effects(member, *catalog_)) {
    if (!gift.effect.shapes_an_action()) queue_effect(gift, move.by, move.aimed_at());
  }
  adjust(move);
}

}  // namespace steward::commission
