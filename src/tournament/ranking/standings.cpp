#include "tournament/ranking/standings.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <tuple>

#include <gmpxx.h>

#include "base/names.hpp"
#include "rules/events.hpp"
#include "tournament/stages/bracket/bracket.hpp"

namespace steward::tournament {
namespace {

// The mean of up to 99 shares can have a denominator of hundreds of bits.
using Fraction = mpq_class;

Fraction fraction(int numerator, int denominator) {
  if (denominator == 0) return 0;
  Fraction value(numerator, denominator);
  value.canonicalize();
  return value;
}

// Dividing rounds to nearest, where get_d() would truncate.
double to_double(const Fraction& value) {
  return value.get_num().get_d() / value.get_den().get_d();
}

class Figures {
 public:
  Figures(const Event& event, DivisionId division, int last_round)
      : tallies_(tally(event, division, last_round)), matches_(event), games_(event) {
    const Ratio floor = event.rules.ratio(Rule::tiebreak_floor);
    floor_ = fraction(floor.numerator, floor.denominator);
    own_floor_ = event.rules.is_on(Rule::floor_own_gw) ? floor_ : Fraction(0);
    for (const Player& player : event.players) {
      if (player.division != division) continue;
      matches_[player.id] = floored(raw_matches(player.id), floor_);
      games_[player.id] = floored(raw_games(player.id), floor_);
    }
  }

  const Tally& tally_of(PlayerId player) const { return tallies_[player]; }
  Fraction gw(PlayerId player) const { return floored(raw_games(player), own_floor_); }
  Fraction omw(PlayerId player) const { return opponents_mean(player, matches_); }
  Fraction ogw(PlayerId player) const { return opponents_mean(player, games_); }

  Working working(PlayerId player) const {
    Working working{.own_games = explained(raw_games(player), own_floor_),
                    .omw = omw(player).get_str(),
                    .ogw = ogw(player).get_str()};
    for (const auto& [opponent, points] : tallies_[player].meetings) {
      if (!points) continue;
      working.opponents.push_back(
          {opponent, explained(raw_matches(opponent), floor_), explained(raw_games(opponent), floor_)});
    }
    return working;
  }

 private:
  Share raw_matches(PlayerId player) const {
    return {tallies_[player].points(), events::win_points * tallies_[player].rounds()};
  }
  Share raw_games(PlayerId player) const {
    return {tallies_[player].game_points, events::win_points * tallies_[player].games};
  }

  static Fraction floored(const Share& share, const Fraction& floor) {
    return std::max(fraction(share.earned, share.possible), floor);
  }

  static Share explained(Share share, const Fraction& floor) {
    share.floored = fraction(share.earned, share.possible) < floor;
    share.counts_as = floored(share, floor).get_str();
    return share;
  }

  Fraction opponents_mean(PlayerId player, const PerPlayer<Fraction>& shares) const {
    Fraction sum;
    int count = 0;
    for (const auto& [opponent, points] : tallies_[player].meetings) {
      if (!points) continue;
      sum += shares[opponent];
      ++count;
    }
    return count == 0 ? sum : Fraction(sum / count);
  }

  PerPlayer<Tally> tallies_;
  Fraction floor_;
  Fraction own_floor_;
  PerPlayer<Fraction> matches_;
  PerPlayer<Fraction> games_;
};

struct Entry {
  PlayerId player;
  int progress;
  int points;
  Fraction omw;
  Fraction gw;
  Fraction ogw;

  auto key() const { return std::tie(progress, points, omw, gw, ogw); }
};

// Orders players who share a rank: by points in their matches with each other, then by lot.
void order_tie(std::span<Standing> tied, const Event& event) {
  std::map<PlayerId, int> among;
  for (const Standing& standing : tied) among[standing.player] = 0;
  std::map<int, int> players_with;
  for (const Standing& standing : tied) {
    for (const auto& [opponent, points] : standing.tally.meetings) {
      if (among.contains(opponent)) among[standing.player] += points.value_or(0);
    }
    ++players_with[among[standing.player]];
  }
  for (Standing& standing : tied)
    standing.decider = players_with[among[standing.player]] == 1 ? Decider::head_to_head : Decider::lot;
  std::map<PlayerId, Seed> lots;
  for (const Standing& standing : tied)
    lots[standing.player] = derive(derive(event.seed, "lot"), person_key(event[standing.player].name));
  std::ranges::sort(tied, std::greater(), [&](const Standing& standing) {
    return std::pair(among[standing.player], lots[standing.player]);
  });
}

}  // namespace

std::vector<Standing> standings(const Event& event, DivisionId division, int last_round) {
  const Figures figures(event, division, last_round);
  const PerPlayer<int> progress = bracket_progress(event, division, last_round);
  std::vector<Entry> entries;
  entries.reserve(event.players.size());
  for (const Player& player : event.players) {
    const PlayerId id = player.id;
    if (player.division != division) continue;
    entries.push_back(
        {id, progress[id], figures.tally_of(id).points(), figures.omw(id), figures.gw(id), figures.ogw(id)});
  }
  std::ranges::sort(entries, [](const Entry& a, const Entry& b) { return a.key() > b.key(); });

  std::vector<Standing> table;
  table.reserve(entries.size());
  for (std::size_t first = 0; first < entries.size(); first = table.size()) {
    for (std::size_t i = first; i < entries.size() && entries[i].key() == entries[first].key(); ++i) {
      const Entry& entry = entries[i];
      table.push_back({entry.player, static_cast<int>(first) + 1, Decider::none,
                       figures.tally_of(entry.player), to_double(entry.omw), to_double(entry.gw),
                       to_double(entry.ogw)});
    }
    if (table.size() - first > 1) order_tie(std::span(table).subspan(first), event);
  }
  return table;
}

Working working(const Event& event, PlayerId player, int last_round) {
  return Figures(event, event[player].division, last_round).working(player);
}

}  // namespace steward::tournament
