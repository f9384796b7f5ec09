#include "tournament/past/as_played.hpp"

#include <algorithm>

#include "base/all_or_none.hpp"
#include "base/lists.hpp"

namespace steward::tournament {
namespace {

// Returns how the division's last round was seated, or nothing if that is as it was drawn or is not known.
std::vector<Seating> seatings_if_different(const Event& event, const Division& division,
                                           const std::vector<Seating>& stated) {
  const Round& round = division.rounds.back();
  std::map<PlayerId, const Match*> unnamed;  // players in no row yet, each with their drawn match
  for (const PlayerId player : event.active_in(division.id)) {
    if (!event[player].arranged_for(round.number)) unnamed[player] = nullptr;
  }
  std::size_t resting = unnamed.size();
  for (const Match& match : round.matches) {
    if (match.is_bye()) continue;
    for (const PlayerId player : match.seats) unnamed[player] = &match;
    resting -= match.seats.size();
  }

  std::vector<Seating> seatings;
  bool differs = false;
  for (const Seating& seating : stated) {
    if (!unnamed.contains(seating.seats[0])) continue;
    const Match* drawn = unnamed[seating.seats[0]];
    differs = differs || drawn == nullptr || !std::ranges::is_permutation(seating.seats, drawn->seats) ||
              (seating.table && seating.table != drawn->table) ||
              (seating.pool && seating.pool != event[seating.seats[0]].pool);
    for (const PlayerId player : seating.seats) unnamed.erase(player);
    seatings.push_back(seating);
  }
  if (!differs || unnamed.size() > resting) return {};
  if (!current_stage(division).gives_byes(event, division.id)) return seatings;
  for (const auto& [player, drawn] : unnamed) seatings.push_back({seatings.back().place, {player}});
  return seatings;
}

}  // namespace

SeatingsByDivision as_played(const Event& event, const std::vector<DivisionId>& divisions,
                             const Directory& directory, const std::deque<MatchRow>& rows) {
  SeatingsByDivision found;
  for (const DivisionId division : divisions) {
    if (!is_eliminating(event[division])) found[division];
  }
  if (found.empty()) return found;
  all_or_none(rows, [&](const MatchRow& row) {
    if (std::ssize(row.names) < event.game_traits().fewest_seats) return;
    const Seating seating = seating_of(event, directory, row);
    if (const auto own = found.find(event[seating.seats[0]].division); own != found.end())
      own->second.push_back(seating);
  });
  for (auto& [division, seatings] : found) seatings = seatings_if_different(event, event[division], seatings);
  std::erase_if(found, [](const auto& entry) { return entry.second.empty(); });
  return found;
}

}  // namespace steward::tournament
