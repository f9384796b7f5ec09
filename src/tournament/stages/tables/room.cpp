#include "tournament/stages/tables/room.hpp"

#include <algorithm>
#include <span>

namespace steward::tournament::tables {
namespace {

int widest_in(const Layout& layout) {
  return layout.empty() ? 0
                        : static_cast<int>(std::ranges::max_element(layout, {}, &TablePlayers::size)->size());
}

// Returns the change in the sum of two squared counts, when one count falls by one and the other rises by
// one.
int gain_in_squares(int falling, int rising) {
  return 2 * (rising - falling + 1);
}

}  // namespace

Cost& Cost::operator+=(const Cost& other) {
  std::ranges::transform(by_aim, other.by_aim, by_aim.begin(), std::plus());
  return *this;
}

Room::Room(std::vector<int> groups, const Timetable& played, Timetable planned)
    : groups_(std::move(groups)),
      planned_(std::move(planned)),
      played_(static_cast<int>(played.size())),
      rounds_(played_ + static_cast<int>(planned_.size())),
      small_tables_(groups_.size()) {
  const auto layout_of = [&](int round) -> const Layout& {
    return round < played_ ? played[round] : planned_[round - played_];
  };
  for (int round = 0; round < rounds_; ++round) widest_ = std::max(widest_, widest_in(layout_of(round)));
  seats_.resize(groups_.size() * widest_);
  for (int player = 0; player < std::ssize(groups_); ++player)
    tables_.insert(tables_.end(), rounds_, static_cast<std::uint16_t>(absent + player));
  for (int round = 0; round < rounds_; ++round) count(layout_of(round), round);
}

void Room::count(const Layout& layout, int round) {
  const int widest = widest_in(layout);
  for (int table = 0; table < std::ssize(layout); ++table) {
    for (int seat = 0; seat < std::ssize(layout[table]); ++seat) {
      const int player = layout[table][seat];
      tables_[player * rounds_ + round] = static_cast<std::uint16_t>(table);
      ++seats_[player * widest_ + seat];
      if (std::ssize(layout[table]) < widest) ++small_tables_[player];
    }
  }
}

int Room::seat_of(PlayerInRound sitter) const {
  const TablePlayers& company = players_of(sitter);
  return static_cast<int>(std::ranges::find(company, sitter.player) - company.begin());
}

bool Room::is_at_small_table(PlayerInRound sitter) const {
  return players_of(sitter).size() < planned_[sitter.round].front().size();
}

int Room::meetings(int a, int b) const {
  int count = 0;
  for (int round = 0; round < rounds_; ++round)
    count += tables_[a * rounds_ + round] == tables_[b * rounds_ + round] ? 1 : 0;
  return count;
}

int Room::known_among(PlayerInRound sitter, const TablePlayers& company, int without) const {
  const int in_this_round = without == sitter.player ? 1 : 0;
  int known = 0;
  for (const int other : company)
    known += other != without && meetings(sitter.player, other) > in_this_round ? 1 : 0;
  return known;
}

int Room::group_among(int player, const TablePlayers& company, int without) const {
  if (groups_[player] == no_group) return 0;
  return static_cast<int>(std::ranges::count_if(
      company, [&](int other) { return other != without && groups_[other] == groups_[player]; }));
}

bool Room::is_seat_overused(int player, int seat) const {
  const auto counts = std::span(seats_).subspan(static_cast<std::size_t>(player) * widest_, widest_);
  return counts[seat] > std::ranges::min(counts) + 1;
}

bool Room::violates_aim(PlayerInRound sitter, Aim aim) const {
  const int player = sitter.player;
  switch (aim) {
    case Aim::no_repeats: return known_among(sitter, players_of(sitter), player) > 0;
    case Aim::small_tables: return is_at_small_table(sitter) && small_tables_[player] > fair_small_tables_;
    case Aim::groups_apart: return group_among(player, players_of(sitter), player) > 0;
    case Aim::seats: break;
  }
  return is_seat_overused(player, seat_of(sitter));
}

std::vector<PlayerInRound> Room::troubled(Aim aim) {
  fair_small_tables_ = rounds_;
  for (const TablePlayers& company : planned_.front()) {
    for (const int player : company)
      fair_small_tables_ = std::min(fair_small_tables_, small_tables_[player] + 1);
  }
  std::vector<PlayerInRound> all;
  for (int round = 0; round < std::ssize(planned_); ++round) {
    for (const TablePlayers& company : planned_[round]) {
      for (const int player : company) {
        if (violates_aim({round, player}, aim)) all.push_back({round, player});
      }
    }
  }
  return all;
}

Cost Room::cost_of_exchange(PlayerInRound sitter, int other, Aim last) const {
  const std::array<PlayerInRound, 2> both{sitter, {sitter.round, other}};
  Cost cost;
  for (const auto& [mover, partner] : {std::pair(both[0], both[1]), std::pair(both[1], both[0])}) {
    const int player = mover.player;
    if (last == Aim::seats && seat_of(mover) != seat_of(partner)) {
      cost[Aim::seats] += gain_in_squares(seats_[player * widest_ + seat_of(mover)],
                                          seats_[player * widest_ + seat_of(partner)]);
    }
    const TablePlayers& from = players_of(mover);
    const TablePlayers& to = players_of(partner);
    if (&from == &to) continue;
    cost[Aim::no_repeats] += known_among(mover, to, partner.player) - known_among(mover, from, player);
    if (last >= Aim::small_tables && from.size() < to.size())
      cost[Aim::small_tables] = gain_in_squares(small_tables_[player], small_tables_[partner.player]);
    if (last >= Aim::groups_apart)
      cost[Aim::groups_apart] += group_among(player, to, partner.player) - group_among(player, from, player);
  }
  return cost;
}

void Room::exchange(PlayerInRound sitter, int other) {
  const PlayerInRound partner{sitter.round, other};
  const auto tally = [&](int change) {
    for (const PlayerInRound one : {sitter, partner}) {
      seats_[one.player * widest_ + seat_of(one)] += change;
      if (is_at_small_table(one)) small_tables_[one.player] += change;
    }
  };
  tally(-1);
  Layout& layout = planned_[sitter.round];
  std::swap(layout[table_of(sitter)][seat_of(sitter)], layout[table_of(partner)][seat_of(partner)]);
  const int round = played_ + sitter.round;
  std::swap(tables_[sitter.player * rounds_ + round], tables_[other * rounds_ + round]);
  tally(+1);
}

}  // namespace steward::tournament::tables
