// The Referee's handling of card effects: queueing them on the agenda, asking the players for their targets,
// and carrying them out.
#include <fmt/format.h>

#include "base/prose.hpp"
#include "rules/commission/pile.hpp"
#include "rules/commission/referee.hpp"

namespace steward::commission {
namespace {

// Returns whether an effect with this verb would change anything for a member in this state.
bool can_undergo(Verb verb, Readiness readiness) {
  if (verb == Verb::encourage || verb == Verb::ready) return readiness != Readiness::ready;
  if (verb == Verb::commission || verb == Verb::exhaust) return readiness == Readiness::ready;
  return true;
}

}  // namespace

std::string Question::how_to_answer() const {
  return "add `choose:` with " + or_list(names);
}

void Referee::take_effects(CardId source, Seat own, Seat aimed_at) {
  for (const Effect& effect : card(source).effects) take_effect({effect, source}, own, aimed_at);
}

void Referee::take_effect(const ActiveEffect& active, Seat own, Seat aimed_at) {
  if (active.effect.trigger == Trigger::action) {
    hold(active, own);
  } else {
    queue_effect(active, own, aimed_at);
  }
}

void Referee::queue_effect(ActiveEffect active, Seat own, Seat aimed_at) {
  active.effect.trigger = Trigger::plain;  // the trigger has fired
  if (active.effect.reach == Reach::every_church) {
    for (const Seat seat : table_.seats()) agenda_.push_back({active, seat});
  } else {
    agenda_.push_back({active, active.effect.reach == Reach::any_church ? aimed_at : own});
  }
}

void Referee::hold(ActiveEffect active, Seat seat) {
  tell(seat, fmt::format("{} for this round ({})", active.effect.text, source_of(active)));
  active.bearer.reset();
  table_[seat].this_round.active_effects.push_back(std::move(active));
}

void Referee::do_next(const Tasks& tasks) {
  agenda_.insert(agenda_.begin(), tasks.begin(), tasks.end());
}

void Referee::run_agenda() {
  while (!agenda_.empty() && !table_.ending) {
    if (question()) return;
    Task task = std::move(agenda_.front());
    agenda_.pop_front();
    if (task.kind == Task::Kind::alarm) {
      queue_immediate_effects(task.seat);
    } else if (task.kind == Task::Kind::leader) {
      const Church& church = table_[task.seat];
      if (church.leader && church.find(*church.leader)->readiness != Readiness::ready)
        rest(task.seat, {*church.leader});
    } else if (!task.has_targets()) {
      perform(std::move(task));
    } else if (const Candidates all = candidates(task); !all.empty()) {
      perform_on(std::move(task), all.front().index);
    } else {
      tell(task.seat, source_of(task.active) + " finds no target");
    }
  }
  agenda_.clear();
  for (const CardId id : table_.leaving)
    (card(id).type == CardType::trouble ? table_.troubles : table_.blessings).discards.push_back(id);
  table_.leaving.clear();
  draws_.check_none_left();
}

Candidates Referee::candidates(const Task& task) const {
  const Church& church = table_[task.seat];
  const Effect& effect = task.active.effect;
  const auto takes_in = [&](const Member& member) {
    return fits(task.active, member, church, *catalog_) && can_undergo(effect.verb, member.readiness) &&
           std::ranges::count(task.done, member.id) == 0;
  };
  if (task.kind == Task::Kind::equip) return candidates_in(church.members);
  if (task.kind == Task::Kind::alarm) return candidates_in(stoppers(task.seat));
  if (effect.verb == Verb::attach && church.face_up.empty()) return {};
  switch (effect.verb) {
    case Verb::discard: return candidates_in(church.face_up);
    case Verb::resurrect:
      return candidates_in(church.discards, [&](CardId id) { return card(id).fits(effect); });
    case Verb::welcome: return candidates_in(church.newcomers, takes_in);
    default: return candidates_in(church.members, takes_in);
  }
}

std::vector<Referee::Held> Referee::stoppers(Seat troubled) const {
  std::vector<Held> held;
  for (const Seat seat : table_.seats()) {
    for (const CardId id : table_[seat].hand) {
      if (card(id).has(Verb::stop)) held.push_back({id, seat});
    }
  }
  std::ranges::stable_partition(held, [troubled](const Held& one) { return one.seat == troubled; });
  return held;
}

std::optional<Question> Referee::question() const {
  if (agenda_.empty() || !agenda_.front().has_targets()) return std::nullopt;
  const Task& task = agenda_.front();
  Question open;
  for (const Candidate& candidate : candidates(task)) open.answers.push_back({candidate.pick});
  if (task.kind == Task::Kind::alarm) open.answers.emplace_back();
  if (std::ssize(open.answers) <= task.active.effect.amount) return std::nullopt;

  const std::string what = task.kind == Task::Kind::alarm ? "a card to stop"
                           : task.kind == Task::Kind::equip
                               ? "a member to equip with"
                               : fmt::format("a target for `{}` of", task.active.effect.text);
  open.text = fmt::format("{} must choose {} {}", table_[task.seat].player, what, source_of(task.active));

  for (const auto& [pick] : open.answers) {
    open.names.push_back(
        !pick ? "none" : card(pick->card).name + (pick->copy > 1 ? fmt::format(" ({})", pick->copy) : ""));
  }

  return open;
}

void Referee::play(const Move& /*move*/, const moves::Choose& choose) {
  const auto open = question();
  if (!open)
    throw illegal("there is nothing to choose",
                  "players choose only when an effect has more targets than it needs");
  Task task = std::move(agenda_.front());
  agenda_.pop_front();
  if (task.kind == Task::Kind::alarm && !choose.pick) return queue_immediate_effects(task.seat);
  Candidates all = candidates(task);
  const auto index = choose.pick ? claim(all, *choose.pick) : std::nullopt;
  if (!index) {
    throw illegal(
        fmt::format("{}, and {} is not one", open->text, choose.pick ? card(choose.pick->card).name : "none"),
        open->how_to_answer());
  }
  if (task.kind == Task::Kind::alarm) return stop(task, stoppers(task.seat)[*index]);
  perform_on(std::move(task), *index);
}

// Queues the Immediate effects of the Trouble that has just turned up. No other Trouble can turn up between
// that moment and its alarm task, so it is still the last of the face-up Troubles.
void Referee::queue_immediate_effects(Seat seat) {
  const Trouble& trouble = table_[seat].face_up.back();
  Tasks tasks;
  for (const Effect& effect : card(trouble.card).effects) {
    if (effect.is_immediate()) tasks.push_back({{effect, trouble.card, trouble.bearer}, seat});
  }
  do_next(tasks);
}

void Referee::stop(const Task& alarm, const Held& held) {
  const auto [stopper, holder] = held;
  take(table_[holder].hand, stopper);
  discard_played(holder, stopper);
  tell(holder, fmt::format("{} stops {}", card(stopper).name, source_of(alarm.active)));
  const bool miracle = card(stopper).type == CardType::blessing;
  for (const Effect& effect : card(stopper).effects) {
    if (effect.verb != Verb::stop) take_effect({effect, stopper}, miracle ? alarm.seat : holder, alarm.seat);
  }
}

void Referee::perform(Task task) {
  Church& church = table_[task.seat];
  const Effect effect = task.active.effect;
  if (effect.is_modifier()) return hold(task.active, task.seat);
  if (effect.verb == Verb::spirit)
    return change_spirit(task.seat, amount_of(task.active, church.members, church, *catalog_),
                         source_of(task.active));
  if (effect.verb == Verb::stop) return tell(task.seat, source_of(task.active) + " finds nothing to stop");
  if (effect.verb == Verb::bonus) {
    church.this_round.bonus_actions.insert(church.this_round.bonus_actions.end(), effect.amount,
                                           effect.action);
    return tell(task.seat,
                fmt::format("gains {} ({})", counted(effect.amount, "Bonus Action"), source_of(task.active)));
  }
  // Cards turn up one at a time, and each card's effects are resolved before the next card turns up.
  if (effect.amount == 0 || (effect.verb == Verb::discern && church.face_down.empty())) return;
  const Seat seat = task.seat;
  --task.active.effect.amount;
  agenda_.push_front(std::move(task));
  if (effect.verb == Verb::discern) return turn_up_trouble(seat);
  draw(seat, effect.deck);
}

void Referee::perform_on(Task task, std::size_t index) {
  Church& church = table_[task.seat];
  if (task.kind == Task::Kind::equip) {
    take(table_.leaving, *task.active.source);
    church.members[index].gifts.push_back(*task.active.source);
    return tell(task.seat, fmt::format("{} is equipped with {}", card(church.members[index].card).name,
                                       source_of(task.active)));
  }
  switch (task.active.effect.verb) {
    case Verb::discard: discard_trouble(task.seat, index); break;
    case Verb::welcome: welcome(task.seat, index); break;
    case Verb::resurrect: resurrect(task.seat, index); break;
    default: task.done.push_back(church.members[index].id); perform_on_member(task, church.members[index]);
  }
  // The task is queued again only if a target is left, so that an effect that has found one target does not
  // then report that it "finds no target".
  if (--task.active.effect.amount > 0 && !candidates(task).empty()) agenda_.push_front(std::move(task));
}

void Referee::perform_on_member(const Task& task, Member& member) {
  Church& church = table_[task.seat];
  const std::string& name = card(member.card).name;
  const std::string why = source_of(task.active);
  switch (task.active.effect.verb) {
    case Verb::kill:
      tell(task.seat, fmt::format("{} dies ({})", name, why));
      return remove_member(task.seat, member.id, church.discards);
    case Verb::return_to_world:
      tell(task.seat, fmt::format("{} returns to the World ({})", name, why));
      remove_member(task.seat, member.id, table_.world);
      return draws_.shuffle(table_.world);
    case Verb::attach:
      church.face_up.back().bearer = member.id;
      return tell(task.seat, fmt::format("{} is attached to {}", why, name));
    case Verb::encourage: member.rest(); break;
    case Verb::commission: member.readiness = Readiness::commissioned; break;
    case Verb::exhaust: member.readiness = Readiness::exhausted; break;
    default: member.readiness = Readiness::ready;
  }
  tell(task.seat, fmt::format("{} is {} ({})", name, readiness_titles[member.readiness], why));
}

std::string Referee::source_of(const ActiveEffect& active) const {
  return active.source ? card(*active.source).name : "the adjustment";
}

}  // namespace steward::commission
