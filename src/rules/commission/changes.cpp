// The Referee's basic changes to the table, which phases, Actions and card effects share.
#include <fmt/format.h>

#include "rules/commission/pile.hpp"
#include "rules/commission/referee.hpp"

namespace steward::commission {

void Referee::change_spirit(Seat seat, int change, std::string_view why) {
  if (change == 0) return;
  int& spirit = table_[seat].spirit;
  spirit = std::clamp(spirit + change, 0, most_spirit_);
  tell(seat, fmt::format("Spirit {:+} to {} ({})", change, spirit, why));
  if (spirit == 0) table_.ending = Ending::no_spirit;
}

void Referee::draw(Seat seat, CardType deck) {
  if (deck == CardType::blessing && draws_.refill(table_, table_.blessings)) return draw_blessing(seat);
  if (deck == CardType::trouble && draws_.refill(table_, table_.troubles)) {
    move_top(table_.troubles.cards, 1, table_[seat].face_down);
    return tell(seat, "draws a face-down Trouble");
  }
  if (deck == CardType::person && !table_.world.empty()) {
    const CardId won = draws_.turn_up_world(table_);
    receive(seat, won);
    return tell(seat, "wins " + card(won).name);
  }
  tell(seat,
       fmt::format("no {} is left to draw", deck == CardType::person ? "World card" : card_titles[deck]));
}

void Referee::draw_blessing(Seat seat) {
  const CardId id = draws_.turn_up(table_, table_.blessings.cards, CardType::blessing);
  tell(seat, "draws " + card(id).name);
  if (card(id).kind == BlessingKind::miracle) return table_[seat].hand.push_back(id);
  table_.leaving.push_back(id);
  if (card(id).kind == BlessingKind::gifting) return do_next({{{.source = id}, seat, Task::Kind::equip}});

  // An Intervention is resolved in every church before any task that was already on the agenda.
  const auto waiting = std::ssize(agenda_);
  for (const Seat each : table_.seats()) take_effects(id, each, each);
  std::rotate(agenda_.begin(), agenda_.begin() + waiting, agenda_.end());
}

void Referee::turn_up_trouble(Seat seat) {
  const CardId id = draws_.turn_up(table_, table_[seat].face_down, CardType::trouble);
  table_[seat].face_up.push_back({.card = id, .turned_up_in = table_.round});
  tell(seat, "turns up " + card(id).name);
  Tasks tasks;
  const std::vector<Effect>& effects = card(id).effects;
  if (const auto attach = std::ranges::find(effects, Verb::attach, &Effect::verb); attach != effects.end())
    tasks.push_back({{*attach, id}, seat});
  if (std::ranges::any_of(effects, &Effect::is_immediate))
    tasks.push_back({{.source = id}, seat, Task::Kind::alarm});
  do_next(tasks);
}

void Referee::discard_trouble(Seat seat, std::size_t index) {
  const CardId id = table_.leaving.emplace_back(take_at(table_[seat].face_up, index).card);
  tell(seat, card(id).name + " is discarded");
}

void Referee::discard_played(Seat seat, CardId id) {
  (card(id).type == CardType::blessing ? table_.leaving : table_[seat].discards).push_back(id);
}

void Referee::receive(Seat seat, CardId world_card) {
  if (card(world_card).is_person()) {
    table_[seat].newcomers.push_back(table_.new_member(world_card));
  } else {
    table_[seat].hand.push_back(world_card);
  }
}

void Referee::welcome(Seat seat, std::size_t index) {
  Church& church = table_[seat];
  tell(seat, card(church.members.emplace_back(take_at(church.newcomers, index)).card).name + " joins");
}

void Referee::resurrect(Seat seat, std::size_t index) {
  Church& church = table_[seat];
  const CardId id = take_at(church.discards, index);
  church.members.push_back(table_.new_member(id));
  tell(seat, card(id).name + " lives again");
}

void Referee::rest(Seat seat, const Team& team) {
  for (const MemberId id : team) table_[seat].find(id)->rest();
  if (!team.empty()) tell(seat, "one step of recovery for " + names(seat, team));
}

void Referee::remove_member(Seat seat, MemberId id, Pile& to) {
  Church& church = table_[seat];
  Member member = church.release(id);
  to.push_back(member.card);
  move_all(member.gifts, table_.leaving);
  for (std::size_t index = church.face_up.size(); index-- > 0;) {
    if (church.face_up[index].bearer == id) discard_trouble(seat, index);
  }
}

}  // namespace steward::commission
