#include "tournament/stages/swiss/stage.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <span>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "rules/core/events.hpp"
#include "tournament/schedule/lot.hpp"
#include "tournament/schedule/schedule.hpp"
#include "tournament/stages/swiss/field.hpp"
#include "tournament/stages/swiss/pairing.hpp"

namespace steward::tournament::swiss {
namespace {

class Explainer {
 public:
  Explainer(const Field& field, const Pairing& pairing)
      : field_(field), pairing_(pairing), players_(std::span(field.entrants).first(field.to_pair)) {}

  std::string reason_for(int player) const {
    const int mate = pairing_[player];
    if (field_.is_bye(mate)) return why_the_bye(players_[player]);
    std::vector<std::string> sentences;
    if (mate < player) return "";
    if (players_[player].has_met(mate))
      sentences.emplace_back("Rematch: no pairing of this round has fewer.");
    if (players_[player].points > players_[mate].points) {
      sentences.push_back(fmt::format("Paired down, {} against {}: {}.",
                                      counted(players_[player].points, "point"), players_[mate].points,
                                      why_down(player)));
    }
    if (players_[player].shares_group(players_[mate])) {
      sentences.emplace_back("One group: no pairing that is as good on the earlier aims keeps more apart.");
    }
    return join(sentences, " ");
  }

 private:
  // Lists in words the aims that take priority over points in this field.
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
        "Bye: the number of players is odd, and {} the fewest points ({}) among those with the fewest byes "
        "({}).",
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

// Returns, for each player to pair, why they got the bye, a rematch, or an opponent with fewer points or from
// their own group. The text is empty for an ordinary match. A pair's reason is stored with the player who
// comes first in the field.
std::vector<std::string> reasons_for(const Field& field, const Pairing& pairing) {
  const Explainer explainer(field, pairing);
  std::vector<std::string> sentences(field.to_pair);
  for (int player = 0; player < field.to_pair; ++player) sentences[player] = explainer.reason_for(player);
  return sentences;
}

int opening_field(const Event& event, const Division& division) {
  int field = 0;
  for (const Match& match : division.rounds.front().matches) field += match.seats.size();
  for (const PlayerId player : division.members)
    field += event[player].has_come() && event[player].arranged_for(1) == Arrangement::sits_out ? 1 : 0;
  return field;
}

std::vector<Match> matches_of(const Field& field, const std::vector<PlayerId>& players) {
  const Pairing pairing = best_pairing(field);
  std::vector<std::string> explanations = reasons_for(field, pairing);
  std::vector<Match> matches;
  for (int i = 0; i < field.to_pair; ++i) {
    if (pairing[i] < i) continue;
    matches.push_back(field.is_bye(pairing[i]) ? Match::bye_for(players[i])
                                               : Match{.seats = {players[i], players[pairing[i]]}});
    if (!explanations[i].empty()) matches.back().reason = Reason::pairing_aims;
    matches.back().explanation = std::move(explanations[i]);
  }
  std::ranges::stable_partition(matches, [](const Match& match) { return !match.is_bye(); });
  return matches;
}

class Swiss final : public Stage {
 public:
  Swiss() : Stage(System::swiss) {}

  Length length_for(const Plan& plan, const HouseRules&, int players) const override {
    const int rounds = plan.rounds.value_or(default_rounds(players));
    return {rounds, rounds};
  }

  // Unless the plan fixes them, the rounds follow from the field of round 1.
  Length length(const Event& event, DivisionId id) const override {
    const Division& division = event[id];
    const int rounds = std::max(length_for(division.plan, event.rules, opening_field(event, division)).most,
                                static_cast<int>(rounds_of(division, *this).size()));
    return {rounds, rounds};
  }

  Notices draw(Event& event, DivisionId division, Round& round) const override {
    const std::vector<PlayerId> players = by_lot(event, division, round);
    const int later_rounds = std::max(0, planned_rounds(event, division) - round.number);
    for (Match& match :
         match_by_aims(event, players, tally(event, division), round.number, later_rounds, Points::count))
      round.append(std::move(match));
    add_awarded_byes(event, players, round);
    return {};
  }
};

}  // namespace

const Stage& stage() {
  static const Swiss swiss;
  return swiss;
}

int default_rounds(int players) {
  const int to_leave_one_unbeaten = std::countr_zero(std::bit_ceil(static_cast<unsigned>(players)));
  return std::min(std::max(to_leave_one_unbeaten, events::fewest_swiss_rounds), round_robin_rounds(players));
}

std::vector<Match> match_by_aims(const Event& event, const std::vector<PlayerId>& players,
                                 const PerPlayer<Tally>& tallies, int round, int later_rounds,
                                 Points points) {
  const auto points_of = [&](PlayerId player) {
    return points == Points::count ? tallies[player].points() : 0;
  };
  std::vector<PlayerId> order;
  std::vector<PlayerId> away;
  for (const PlayerId player : players) (event[player].arranged_for(round) ? away : order).push_back(player);
  std::ranges::stable_sort(order, std::greater(), points_of);
  Field field{.to_pair = static_cast<int>(order.size()),
              .later_rounds = later_rounds,
              .keep_apart = keep_apart_names.find(event.rules.text(Rule::keep_apart)).value()};
  append(order, away);

  PerPlayer<std::optional<int>> positions(event);
  for (int i = 0; i < std::ssize(order); ++i) positions[order[i]] = i;
  std::map<std::string, int> groups{{"", Entrant::no_group}};
  for (const PlayerId player : order) {
    const int group =
        groups.try_emplace(person_key(event[player].group), static_cast<int>(groups.size())).first->second;
    const bool awarded = event[player].arranged_for(round) == Arrangement::awarded_bye;
    Entrant entrant{points_of(player), tallies[player].byes + (awarded ? 1 : 0), group, {}};
    for (const Meeting& meeting : tallies[player].meetings) {
      if (positions[meeting.opponent]) entrant.met.push_back(*positions[meeting.opponent]);
    }
    std::ranges::sort(entrant.met);
    field.entrants.push_back(std::move(entrant));
  }
  return matches_of(field, order);
}

}  // namespace steward::tournament::swiss
