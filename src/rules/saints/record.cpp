#include "rules/saints/record.hpp"

#include <algorithm>

#include "base/names.hpp"

namespace steward::saints {
namespace {

const Seat* seat_like(const Seat& seat, const Record& record) {
  const auto found = std::ranges::find(record.seats, person_key(seat.name),
                                       [](const Seat& other) { return person_key(other.name); });
  return found == record.seats.end() ? nullptr : &*found;
}

}  // namespace

std::vector<Result> Record::results() const {
  std::vector<Result> all;
  for (const Seat& seat : seats) {
    if (seat.points) all.push_back({seat.name, *seat.points});
  }
  return all;
}

bool Record::may_be(const Record& other) const {
  return seats.size() == other.seats.size() && (!seed || !other.seed || seed == other.seed) &&
         std::ranges::all_of(seats, [&](const Seat& seat) { return seat_like(seat, other) != nullptr; });
}

bool Record::repeats(const Record& earlier) const {
  return may_be(earlier) && std::ranges::all_of(seats, [&](const Seat& seat) {
           return seat_like(seat, earlier)->points == seat.points;
         });
}

void Record::complete_from(const Record& scored) {
  if (!seed) seed = scored.seed;
  invented = invented || scored.invented;
  for (Seat& seat : seats) {
    const Seat& theirs = *seat_like(seat, scored);
    seat.points = theirs.points;
    if (!theirs.role.empty()) seat.role = theirs.role;
  }
}

std::vector<history::Standing> standings(std::span<const Record> records) {
  using enum history::Leaderboard::Outcome;
  history::Leaderboard board;
  for (const Record& record : records) {
    const std::vector<Result> results = record.results();
    const std::vector<std::string> best = winners(results);
    for (const auto& [name, points] : results)
      board.add(name, points, std::ranges::count(best, name) > 0 ? won : lost);
  }
  return board.standings();
}

}  // namespace steward::saints
