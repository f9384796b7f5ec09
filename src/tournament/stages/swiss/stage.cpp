#include "tournament/stages/swiss/stage.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "tournament/schedule/lot.hpp"
#include "tournament/schedule/schedule.hpp"
#include "tournament/stages/swiss/pairing.hpp"
#include "tournament/stages/swiss/reasons.hpp"

namespace steward::tournament::swiss {
namespace {

int opening_field(const Event& event, const Division& division) {
  int field = 0;
  for (const Match& match : division.rounds.front().matches) field += match.seats().size();
  for (const PlayerId player : division.members)
    field += event[player].has_come() && event[player].arranged_for(1) == Arrangement::sits_out ? 1 : 0;
  return field;
}

std::vector<Match> matches_of(const Field& field, const std::vector<PlayerId>& players) {
  const Pairing pairing = best_pairing(field);
  std::vector<std::string> reasons = reasons_for(field, pairing);
  std::vector<Match> matches;
  for (int i = 0; i < field.to_pair; ++i) {
    if (pairing[i] < i) continue;
    matches.push_back(field.is_bye(pairing[i]) ? Match::bye_for(players[i])
                                               : Match::between(players[i], players[pairing[i]]));
    matches.back().reason = std::move(reasons[i]);
  }
  std::ranges::stable_partition(matches, [](const Match& match) { return match.player2.has_value(); });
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
