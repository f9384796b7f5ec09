#include "tournament/stages/draw.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/ranking/standings.hpp"
#include "tournament/stages/bracket/bracket.hpp"
#include "tournament/stages/next_step.hpp"
#include "tournament/stages/round_robin/round_robin.hpp"
#include "tournament/stages/schedule.hpp"
#include "tournament/stages/swiss/reasons.hpp"

namespace steward::tournament {
namespace {

class Draw {
 public:
  Draw(Event& event, DivisionId division, System stage, int attempt)
      : event_(event),
        division_(event[division]),
        round_{division_.rounds_paired() + 1, stage, attempt, {}} {}

  Notices run() && {
    if (round_.stage != System::knockout) {
      draw_league_round();
    } else {
      round_.matches = division_.in_knockout() ? advance(event_, division_.id) : open_bracket(seeds());
    }
    if (round_.matches.empty()) {
      throw refused("too-few-players",
                    "nobody is left to play " + round_name(event_, division_.id, round_.number),
                    "everyone has left or sits out; carry on with " + next_step(event_));
    }
    division_.rounds.push_back(std::move(round_));
    return std::move(notices_);
  }

 private:
  // Each player's lot comes from the name, so neither the order of entry nor the alphabet has any say.
  std::vector<PlayerId> active_by_lot() const {
    const Seed seed = derive(derive(derive(event_.seed, "pairing"), round_.number), round_.attempt);
    std::vector<PlayerId> players = event_.active_in(division_.id);
    PerPlayer<Seed> lots(event_);
    for (const PlayerId player : players) lots[player] = derive(seed, person_key(event_[player].name));
    std::ranges::sort(players, {}, [&](PlayerId player) { return lots[player]; });
    return players;
  }

  void draw_league_round() {
    std::vector<PlayerId> present;
    std::vector<PlayerId> away;
    for (const PlayerId player : active_by_lot())
      (event_[player].arranged_for(round_.number) ? away : present).push_back(player);

    auto matches =
        round_.stage == System::round_robin ? follow_circle(event_, division_.id, present) : std::nullopt;
    if (!matches) matches = match_by_aims(present, away);
    for (Match& match : *matches) round_.append(std::move(match));
    for (const PlayerId player : away) {
      if (event_[player].arranged_for(round_.number) != Arrangement::awarded_bye) continue;
      round_.append(Match::bye_for(player, MatchKind::awarded_bye)).reason = "Bye: awarded by the organiser.";
    }
  }

  std::vector<Match> match_by_aims(std::vector<PlayerId> players, const std::vector<PlayerId>& away) const {
    const auto tallies = tally(event_, division_.id);
    const auto points = [&](PlayerId player) {
      return round_.stage == System::swiss ? tallies[player].points() : 0;
    };
    std::ranges::stable_sort(players, std::greater(), points);
    swiss::Field field{
        .to_pair = static_cast<int>(players.size()),
        .later_rounds = std::max(0, planned_rounds(event_, division_.id) - round_.number),
        .keep_apart = swiss::keep_apart_names.find(event_.rules.text(Rule::keep_apart)).value()};
    append(players, away);

    PerPlayer<std::optional<int>> positions(event_);
    for (int i = 0; i < std::ssize(players); ++i) positions[players[i]] = i;
    std::map<std::string, int> groups{{"", swiss::Entrant::no_group}};
    for (const PlayerId player : players) {
      const int group =
          groups.try_emplace(person_key(event_[player].group), static_cast<int>(groups.size())).first->second;
      const bool awarded = event_[player].arranged_for(round_.number) == Arrangement::awarded_bye;
      swiss::Entrant entrant{points(player), tallies[player].byes + (awarded ? 1 : 0), group, {}};
      for (const Meeting& meeting : tallies[player].meetings) {
        if (positions[meeting.opponent]) entrant.met.push_back(*positions[meeting.opponent]);
      }
      std::ranges::sort(entrant.met);
      field.entrants.push_back(std::move(entrant));
    }
    return matches_of(field, players);
  }

  static std::vector<Match> matches_of(const swiss::Field& field, const std::vector<PlayerId>& players) {
    const swiss::Pairing pairing = swiss::best_pairing(field);
    std::vector<std::string> reasons = swiss::reasons_for(field, pairing);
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

  std::vector<PlayerId> seeds() {
    std::vector<PlayerId> seeded = division_.rounds.empty() ? active_by_lot() : make_cut();
    for (int i = 0; i < std::ssize(seeded); ++i) event_[seeded[i]].seed = i + 1;
    return seeded;
  }

  std::vector<PlayerId> make_cut() {
    std::vector<Standing> table = standings(event_, division_.id);
    std::erase_if(table, [&](const Standing& standing) { return !event_[standing.player].active; });
    const int size = std::min(*division_.plan.cut, static_cast<int>(table.size()));
    if (size < *division_.plan.cut)
      notices_.push_back(fmt::format("Only {} players are left for the top {}.", size, *division_.plan.cut));

    std::vector<PlayerId> seeded;
    for (int i = 0; i < size; ++i) {
      seeded.push_back(table[i].player);
      if (i + 1 == std::ssize(table) || table[i].rank != table[i + 1].rank) continue;
      const bool by_lot = table[i].decider == Decider::lot && table[i + 1].decider == Decider::lot;
      notices_.push_back(fmt::format("{} is level with {}, and {} {}.", event_[table[i].player].name,
                                     event_[table[i + 1].player].name,
                                     i + 1 == size ? "makes the cut" : "is seeded higher",
                                     by_lot ? "by seeded lot" : "on their matches head to head"));
    }
    return seeded;
  }

  Event& event_;
  Division& division_;
  Round round_;
  Notices notices_;
};

}  // namespace

Notices draw_round(Event& event, DivisionId division, System stage, int attempt) {
  return Draw(event, division, stage, attempt).run();
}

}  // namespace steward::tournament
