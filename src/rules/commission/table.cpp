#include "rules/commission/table.hpp"

#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "rules/commission/pile.hpp"

namespace steward::commission {

const Member* Church::find(MemberId id) const {
  const auto found = std::ranges::find(members, id, &Member::id);
  return found == members.end() ? nullptr : &*found;
}

Member* Church::find(MemberId id) {
  return const_cast<Member*>(std::as_const(*this).find(id));
}

Member Church::release(MemberId id) {
  if (leader == id) leader.reset();
  return take_at(members, static_cast<std::size_t>(find(id) - members.data()));
}

Table::Table(const Setup& setup, Deal deal)
    : side(setup.side()),
      events(std::move(deal.events)),
      world(std::move(deal.world)),
      blessings{std::move(deal.blessings)},
      troubles{std::move(deal.troubles)},
      box(std::move(deal.box)) {
  for (const StartingChurch& start : deal.churches) {
    Church church{.player = setup.players.at(churches.size()).name,
                  .location = start.location,
                  .members = {new_member(start.leader)},
                  .hand = start.hand,
                  .face_down = start.troubles};
    church.leader = church.members.front().id;
    for (const CardId card : start.members) church.members.push_back(new_member(card));
    churches.push_back(std::move(church));
  }
}

std::vector<Seat> Table::seats() const {
  std::vector<Seat> all;
  all.reserve(churches.size());
  for (std::size_t seat = 0; seat < churches.size(); ++seat) all.push_back(Seat{seat});
  return all;
}

Pile Table::open_cards() const {
  Pile open;
  const auto add = [&](const Pile& pile) { append(open, pile); };
  for (const Pile* pile : {&past_events, &blessings.discards, &troubles.discards, &leaving}) add(*pile);
  for (const Church& church : churches) {
    open.push_back(church.location);
    for (const Pile* pile : {&church.hand, &church.arriving, &church.discards}) add(*pile);
    for (const Trouble& trouble : church.face_up) open.push_back(trouble.card);
    for (const auto* row : {&church.members, &church.newcomers}) {
      for (const Member& member : *row) {
        open.push_back(member.card);
        add(member.gifts);
      }
    }
  }
  return open;
}

}  // namespace steward::commission
