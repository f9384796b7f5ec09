#include "tournament/past/as_played.hpp"

#include <algorithm>

#include "base/all_or_none.hpp"
#include "base/lists.hpp"
#include "tournament/past/past_event.hpp"

namespace steward::tournament {
namespace {

// Empty if the claim does not say who sat there.
std::optional<Seating> seating_in(const Claim& claim, const Event& event, const Directory& directory) {
  const auto find = [&](const std::string& name) { return directory.find(name); };
  if (event.has_tables()) {
    if (!claim.game || claim.game->names.empty()) return {};
    return seating_of(claim.place, mapped(claim.game->names, find), claim.table);
  }
  if (!claim.player || !claim.opponent || means_bye(*claim.opponent)) return {};
  Seating seating{claim.place, find(*claim.player), find(*claim.opponent), claim.table};
  if (event[event[seating.player1].division].plan.pools) seating.pool = parse_pool(claim.pool);
  return seating;
}

std::vector<Seating> tables_as_played(const Division& division, const std::vector<Seating>& claimed) {
  std::map<PlayerId, const Match*> drawn;
  for (const Match& match : division.rounds.back().matches) {
    for (const PlayerId player : match.seats()) drawn[player] = &match;
  }
  std::ptrdiff_t unnamed = std::ssize(drawn);
  std::vector<Seating> seatings;
  bool differs = false;
  for (const Seating& seating : claimed) {
    if (!drawn.contains(seating.player1)) continue;
    const Match& match = *drawn[seating.player1];
    differs = differs || !std::ranges::is_permutation(seating.seats(), match.seats()) ||
              (seating.table && seating.table != match.table);
    unnamed -= seating.seats().size();
    seatings.push_back(seating);
  }
  return differs && unnamed <= 0 ? seatings : std::vector<Seating>();
}

std::vector<Seating> pairs_as_played(const Event& event, const Division& division,
                                     const std::vector<Seating>& claimed) {
  const Round& round = division.rounds.back();
  std::map<PlayerId, std::optional<PlayerId>> unnamed;  // with their opponents in the draw
  for (const PlayerId player : event.active_in(division.id)) {
    if (!event[player].arranged_for(round.number)) unnamed[player];
  }
  std::size_t resting = unnamed.size();
  for (const Match& match : round.matches) {
    if (!match.player2) continue;
    unnamed[match.player1] = match.player2;
    unnamed[*match.player2] = match.player1;
    resting -= 2;
  }
  std::vector<Seating> seatings;
  bool differs = false;
  for (const Seating& seating : claimed) {
    if (!unnamed.contains(seating.player1)) continue;
    differs = differs || unnamed[seating.player1] != seating.player2 ||
              (seating.pool && seating.pool != event[seating.player1].pool);
    unnamed.erase(seating.player1);
    unnamed.erase(*seating.player2);
    seatings.push_back(seating);
  }
  if (!differs || unnamed.size() > resting) return {};
  if (!current_stage(division).gives_byes(event, division.id)) return seatings;
  for (const auto& [player, opponent] : unnamed)
    seatings.push_back({.place = seatings.back().place, .player1 = player});
  return seatings;
}

}  // namespace

SeatingsByDivision as_played(const Event& event, const std::vector<DivisionId>& divisions,
                             const Directory& directory, const std::deque<Claim>& claims) {
  SeatingsByDivision found;
  for (const DivisionId division : divisions) {
    if (!is_eliminating(event[division])) found[division];
  }
  if (found.empty()) return found;
  all_or_none(claims, [&](const Claim& claim) {
    const auto seating = seating_in(claim, event, directory);
    const auto own = seating ? found.find(event[seating->player1].division) : found.end();
    if (own != found.end()) own->second.push_back(*seating);
  });
  for (auto& [division, seatings] : found) {
    seatings = event.has_tables() ? tables_as_played(event[division], seatings)
                                  : pairs_as_played(event, event[division], seatings);
  }
  std::erase_if(found, [](const auto& entry) { return entry.second.empty(); });
  return found;
}

}  // namespace steward::tournament
