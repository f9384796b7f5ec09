#include "tournament/past/as_played.hpp"

#include <algorithm>
#include <map>

#include "base/all_or_none.hpp"
#include "base/lists.hpp"
#include "tournament/past/past_event.hpp"

namespace steward::tournament {
namespace {

std::vector<Seating> tables_as_played(const Event& event, const Division& division,
                                      const Directory& directory, const std::vector<Claim>& claims) {
  PerPlayer<const Match*> drawn(event);
  int unnamed = 0;
  for (const Match& match : division.rounds.back().matches) {
    for (const PlayerId player : match.seats()) drawn[player] = &match;
    unnamed += match.seats().size();
  }
  std::vector<Seating> seatings;
  bool differs = false;
  all_or_none(claims, [&](const Claim& claim) {
    if (!claim.game || claim.game->names.empty()) return;
    const auto players =
        mapped(claim.game->names, [&](const std::string& name) { return directory.find(name); });
    const Match* match = drawn[players.front()];
    if (match == nullptr) return;
    differs = differs || !std::ranges::is_permutation(players, match->seats()) ||
              claim.table.value_or(*match->table) != match->table;
    unnamed -= static_cast<int>(players.size());
    seatings.push_back(seating_of(claim.place, players, claim.table));
  });
  return differs && unnamed <= 0 ? seatings : std::vector<Seating>();
}

}  // namespace

std::vector<Seating> as_played(const Event& event, DivisionId division, const Directory& directory,
                               const std::vector<Claim>& claims) {
  const Round& round = event[division].rounds.back();
  if (is_eliminating(event[division])) return {};
  if (event.has_tables()) return tables_as_played(event, event[division], directory, claims);
  std::map<PlayerId, std::optional<PlayerId>> unnamed;  // with their opponents in the draw
  for (const PlayerId player : event.active_in(division)) {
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
  all_or_none(claims, [&](const Claim& claim) {
    if (!claim.player || !claim.opponent || means_bye(*claim.opponent)) return;
    const Seating seating{claim.place, directory.find(*claim.player), directory.find(*claim.opponent),
                          claim.table, event[division].plan.pools ? parse_pool(claim.pool) : std::nullopt};
    if (!unnamed.contains(seating.player1)) return;
    differs = differs || unnamed[seating.player1] != seating.player2 ||
              (seating.pool && seating.pool != event[seating.player1].pool);
    unnamed.erase(seating.player1);
    unnamed.erase(*seating.player2);
    seatings.push_back(seating);
  });
  if (!differs || unnamed.size() > resting) return {};
  if (!current_stage(event[division]).gives_byes(event, division)) return seatings;
  for (const auto& [player, opponent] : unnamed)
    seatings.push_back({.place = seatings.back().place, .player1 = player});
  return seatings;
}

}  // namespace steward::tournament
