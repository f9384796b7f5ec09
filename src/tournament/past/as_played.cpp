#include "tournament/past/as_played.hpp"

#include <map>

#include "base/all_or_none.hpp"

namespace steward::tournament {

std::vector<Seating> as_played(const Round& round, const Directory& directory,
                               const std::vector<Claim>& claims) {
  std::map<PlayerId, std::optional<PlayerId>> unnamed;  // with their opponents in the draw
  for (const Match& match : round.matches) {
    if (match.kind != MatchKind::awarded_bye) unnamed[match.player1] = match.player2;
    if (match.player2) unnamed[*match.player2] = match.player1;
  }
  std::vector<Seating> seatings;
  bool differs = false;
  all_or_none(claims, [&](const Claim& claim) {
    if (!claim.player || !claim.opponent || means_bye(*claim.opponent)) return;
    const Seating seating{claim.place, directory.find(*claim.player), directory.find(*claim.opponent),
                          claim.table};
    if (!unnamed.contains(seating.player1)) return;
    differs = differs || unnamed[seating.player1] != seating.player2;
    unnamed.erase(seating.player1);
    unnamed.erase(*seating.player2);
    seatings.push_back(seating);
  });
  if (!differs || unnamed.size() > 1 || round.stage == System::knockout) return {};
  if (!unnamed.empty())
    seatings.push_back({.place = seatings.back().place, .player1 = unnamed.begin()->first});
  return seatings;
}

}  // namespace steward::tournament
