#include "tournament/stages/swiss/reasons.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "base/prose.hpp"
#include "rules/core/events.hpp"
#include "tournament/stages/swiss/small_field.hpp"

namespace steward::tournament::swiss {
namespace {

class Explainer {
 public:
  Explainer(const Field& field, const Pairing& pairing)
      : field_(field), pairing_(pairing), players_(std::span(field.entrants).first(field.to_pair)) {}

  std::string reason_for(int player) const {
    const int mate = pairing_[player];
    if (field_.is_bye(mate)) return why_the_bye(players_[player]);
    std::vector<std::string> reasons;
    if (mate < player) return "";
    if (players_[player].has_met(mate)) reasons.emplace_back("Rematch: no pairing of this round has fewer.");
    if (players_[player].points > players_[mate].points) {
      reasons.push_back(fmt::format("Paired down, {} against {}: {}.",
                                    counted(players_[player].points, "point"), players_[mate].points,
                                    why_down(player)));
    }
    if (players_[player].shares_group(players_[mate])) {
      reasons.emplace_back("One group: no pairing that is as good on the earlier aims keeps more apart.");
    }
    return join(reasons, " ");
  }

 private:
  // The aims that can overrule points in this field.
  std::string earlier_aims() const {
    std::string aims = "a rematch";
    if (field_.nodes() > field_.to_pair) aims += " or a repeated bye";
    if (std::ssize(field_.entrants) <= events::largest_small_field && field_.later_rounds > 0)
      aims += ", now or in a planned round";
    return field_.keep_apart == KeepApart::strong ? aims + ", or a pair from one group" : aims;
  }

  std::string why_the_bye(const Entrant& holder) const {
    if (std::ranges::min(players_, {}, &Entrant::byes).byes < holder.byes) {
      return "Bye, again: giving it to a player with fewer byes would force a rematch.";
    }
    const auto with_points = [&](auto compare) {
      return std::ranges::count_if(players_, [&](const Entrant& e) {
        return e.byes == holder.byes && compare(e.points, holder.points);
      });
    };
    if (with_points(std::less()) > 0)
      return fmt::format("Bye: giving it to a player with fewer points would force {}.", earlier_aims());
    const auto level = with_points(std::equal_to());
    return fmt::format(
        "Bye: the field is odd, and {} the fewest points ({}) among those with the fewest byes ({}).",
        level == 1 ? "this player has" : fmt::format("this is one of {} players with", level), holder.points,
        holder.byes);
  }

  std::string why_down(int player) const {
    const int points = players_[player].points;
    int at_or_above = 0;
    int level = 0;
    int level_and_new = 0;
    for (int other = 0; other < field_.to_pair && players_[other].points >= points; ++other) {
      if (field_.is_bye(pairing_[other])) continue;
      ++at_or_above;
      if (other == player || players_[other].points != points) continue;
      ++level;
      if (!players_[player].has_met(other)) ++level_and_new;
    }
    if (level == 0) return "nobody else to be paired has these points";
    if (level_and_new == 0) return "this player has met everyone else on these points";
    if (at_or_above % 2 == 1)
      return fmt::format("an odd number of players ({}) have these points or more", at_or_above);
    return fmt::format("pairing them more closely would force wider gaps elsewhere, or {}", earlier_aims());
  }

  const Field& field_;
  const Pairing& pairing_;
  std::span<const Entrant> players_;
};

}  // namespace

std::vector<std::string> reasons_for(const Field& field, const Pairing& pairing) {
  const Explainer explainer(field, pairing);
  std::vector<std::string> reasons(field.to_pair);
  for (int player = 0; player < field.to_pair; ++player) reasons[player] = explainer.reason_for(player);
  return reasons;
}

}  // namespace steward::tournament::swiss
