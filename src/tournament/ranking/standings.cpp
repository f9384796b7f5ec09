#include "tournament/ranking/standings.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <span>
#include <tuple>
#include <utility>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "tournament/ranking/tie_breaks.hpp"
#include "tournament/schedule/stage.hpp"

namespace steward::tournament {
namespace {

using events::TieBreak;

struct Entry {
  Standing standing;
  // Entries are compared by progress, place and points, in that order, before any tie-break. More is better.
  int progress = 0;
  // Across pools, this is the negated place in the player's own pool. Within a round robin, it is 1 for a
  // player who beat everyone.
  int place = 0;
  Fraction points;
  // These order the players who share a rank.
  int among_tied = 0;
  Seed lot{};
};

using Entries = std::span<Entry*>;

// Sorts the entries, best first, and visits each run of equal ones.
template <class Key, class Visit>
void split_by(Entries entries, const Key& key, const Visit& visit) {
  std::ranges::sort(entries, [&](const Entry* a, const Entry* b) { return key(*a) > key(*b); });
  for (auto first = entries.begin(); first != entries.end();) {
    const auto end = std::find_if(first + 1, entries.end(),
                                  [&](const Entry* entry) { return key(*entry) != key(**first); });
    visit(Entries(first, end));
    first = end;
  }
}

std::vector<PlayerId> sorted_players(Entries entries) {
  auto players = mapped(entries, [](const Entry* entry) { return entry->standing.player; });
  std::ranges::sort(players);
  return players;
}

class Ranker {
 public:
  Ranker(const Event& event, DivisionId division, int last_round, std::optional<PlayerId> watched = {})
      : event_(event),
        division_(event[division]),
        last_round_(std::min(last_round, division_.rounds_paired())),
        figures_(event, division, last_round),
        latest_(event),
        watched_(watched) {}

  std::vector<Standing> standings() {
    if (division_.plan.has_teams()) return by_team();
    return ranks_within_pools(event_, division_.id, last_round_) ? by_pool() : overall();
  }

  std::vector<Standing> overall(bool by_progress_alone = false) {
    const Placings placings = last_round_ == 0 ? Placings{PerPlayer<int>(event_)}
                                               : stage_of(division_, division_.rounds[last_round_ - 1])
                                                     .placings(event_, division_.id, last_round_);
    std::vector<Entry> entries;
    if (division_.plan.pools && last_round_ > 0) {
      for (const Standing& row : by_pool()) entries.push_back(across_pools(row.player, row.rank));
    } else {
      entries = mapped(players(), [&](PlayerId player) { return entry_of(player); });
    }
    for (Entry& entry : entries) entry.progress += placings.progress[entry.standing.player];
    return ranked(std::move(entries), by_progress_alone || placings.ranks_by_progress_only);
  }

  std::vector<Standing> order_for_cut(const PerPlayer<bool>& has_place) {
    keeps_rank_ = &has_place;
    std::vector<Standing> table = standings();
    std::erase_if(table,
                  [&](const Standing& row) { return !event_[row.player].active && !has_place[row.player]; });
    keep_drawn_order(table, has_place);
    if (!division_.plan.pools) return table;
    std::map<std::optional<int>, int> places;
    table = ranked(mapped(table, [&](const Standing& row) {
      return across_pools(row.player, ++places[event_[row.player].pool]);
    }));
    keep_drawn_order(table, has_place);
    return table;
  }

  Working working() {
    standings();
    Working working = figures_.shares(*watched_);
    working.sums = sums_;
    return working;
  }

 private:
  // Among players ordered by a random draw, puts first those who are already in the cut. Otherwise a changed
  // name or seed would change a draw that has been used.
  static void keep_drawn_order(std::vector<Standing>& table, const PerPlayer<bool>& has_place) {
    for (auto first = table.begin(); first != table.end();) {
      const auto end = std::find_if(first + 1, table.end(), [&](const Standing& row) {
        return row.rank != first->rank || row.decider != Decider::lot || first->decider != Decider::lot;
      });
      std::stable_partition(first, end, [&](const Standing& row) -> bool { return has_place[row.player]; });
      first = end;
    }
  }

  bool is_unranked(PlayerId player) const {
    return event_.is_disqualified(player) && (keeps_rank_ == nullptr || !(*keeps_rank_)[player]);
  }

  std::vector<PlayerId> players() const {
    std::vector<PlayerId> all = division_.members;
    const PerPlayer<bool> was_paired = ever_seated(event_, division_.id);
    std::erase_if(all, [&](PlayerId player) {
      if (event_.is_log()) return figures_.tally_of(player).rounds() == 0;
      return !event_[player].has_come() || (!event_[player].active && !was_paired[player]);
    });
    return all;
  }

  // Returns whether the player has beaten every active rival in a round robin. Others can still have more
  // points, from matches against players who then left.
  bool has_beaten_everyone(PlayerId id) const {
    const Tally& tally = figures_.tally_of(id);
    const Player& player = event_[id];
    const Stage& stage = first_stage(division_);
    if (tally.wins == 0 || tally.wins < tally.rounds() || !player.active || !stage.traits.meets_everyone ||
        division_.plan.rounds || stage.gives_byes(event_, division_.id))
      return false;

    return std::ranges::all_of(division_.members, [&](PlayerId other) {
      const Player& rival = event_[other];
      const auto is_win_over_them = [&](const Meeting& meeting) {
        return meeting.opponent == other && meeting.verdict;
      };
      return other == id || !rival.plays() || rival.pool != player.pool ||
             std::ranges::any_of(tally.meetings, is_win_over_them);
    });
  }

  Entry entry_of(PlayerId player) const {
    const Tally& tally = figures_.tally_of(player);
    const bool beat_everyone = has_beaten_everyone(player);
    return {.standing = {.player = player, .beat_everyone = beat_everyone, .tally = tally},
            .progress = event_[player].annulled ? -1 : 0,
            .place = beat_everyone ? 1 : 0,
            .points = tally.points()};
  }

  int matches_missed_by_leaver(PlayerId leaver) const {
    int rivals = 0;
    int most_played = 0;
    for (const PlayerId player : division_.members) {
      const int played = figures_.tally_of(player).rounds();
      if (player == leaver || event_[player].pool != event_[leaver].pool || played == 0) continue;
      ++rivals;
      most_played = std::max(most_played, played);
    }
    const int due = division_.plan.rounds ? most_played : rivals * division_.plan.cycles;
    return std::max(0, due - figures_.tally_of(leaver).rounds());
  }

  // Returns an entry for ranking across pools. Pools can differ in size, so it uses points per match. Matches
  // that a player missed by leaving count as lost.
  Entry across_pools(PlayerId player, int place) const {
    Entry entry = entry_of(player);
    const Tally& tally = entry.standing.tally;
    const int missed = event_[player].active ? 0 : matches_missed_by_leaver(player);
    entry.place = event_[player].pool ? -place : -limits::players;
    entry.points =
        fraction(tally.points() + missed * figures_.scoring().points.loss, tally.rounds() + missed);
    return entry;
  }

  // Returns the players' records without ranks, one team after another.
  std::vector<Standing> by_team() {
    std::vector<Standing> table = overall();
    for (Standing& row : table) {
      row.rank = 0;
      row.decider = Decider::none;
    }
    std::ranges::sort(table, {}, [&](const Standing& row) {
      return std::pair(plain_key(event_[row.player].group), row.player);
    });
    return table;
  }

  std::vector<Standing> by_pool() {
    std::map<int, std::vector<Entry>> pools;
    for (const PlayerId player : players())
      pools[event_[player].pool.value_or(limits::players)].push_back(entry_of(player));
    std::vector<Standing> table;
    for (auto& [pool, entries] : pools) append(table, ranked(std::move(entries)));
    return table;
  }

  std::vector<Standing> ranked(std::vector<Entry> entries, bool by_progress_alone = false) {
    std::vector<Entry*> order;
    order.reserve(entries.size());
    for (Entry& entry : entries) {
      if (is_unranked(entry.standing.player)) entry.progress = std::numeric_limits<int>::min();
      order.push_back(&entry);
    }
    const auto share_rank = [&](Entries level) {
      for (Entry* entry : level) entry->standing.rank = static_cast<int>(level.data() - order.data()) + 1;
      order_tie(level);
    };
    split_by(
        order, [](const Entry& entry) { return std::tie(entry.progress, entry.place, entry.points); },
        [&](Entries level) { break_ties(level, 0, share_rank); });
    if (by_progress_alone)
      split_by(
          order, [](const Entry& entry) { return entry.progress; }, share_rank);

    std::vector<Standing> table;
    table.reserve(order.size());
    for (Entry* entry : order) {
      Standing& row = table.emplace_back(std::move(entry->standing));
      if (!is_unranked(row.player)) continue;
      row.rank = 0;
      row.decider = Decider::none;
    }
    return table;
  }

  template <class Visit>
  void break_ties(Entries entries, std::size_t index, const Visit& visit_level) {
    const std::vector<TieBreak>& in_force = figures_.scoring().tie_breaks;
    if (index == in_force.size()) return visit_level(entries);
    const std::vector<PlayerId> sorted = sorted_players(entries);
    const Level level = figures_.level_of(sorted);
    for (Entry* entry : entries) {
      const PlayerId player = entry->standing.player;
      latest_[player] = figures_.figure(in_force[index], player, level);
      entry->standing.tie_breaks.push_back(to_double(latest_[player]));
      if (describe(in_force[index]).figure == events::TieBreakFacts::Figure::less_is_better)
        latest_[player] = -latest_[player];
      if (player != watched_) continue;
      sums_.resize(index);
      sums_.push_back(figures_.arithmetic(in_force[index], player, level));
    }
    split_by(
        entries, [&](const Entry& entry) -> const Fraction& { return latest_[entry.standing.player]; },
        [&](Entries still_level) { break_ties(still_level, index + 1, visit_level); });
  }

  // Orders players who share a rank: by points in their matches with each other, then by a random draw.
  void order_tie(Entries tied) const {
    // No prize or cut depends on the order in a log, so there tied players are sorted by name.
    if (tied.size() == 1 || event_.is_log()) {
      for (Entry* entry : tied) entry->standing.decider = Decider::none;
      std::ranges::sort(tied, {}, [&](const Entry* entry) {
        return in_natural_order(person_key(event_[entry->standing.player].own_name()));
      });
      return;
    }
    const std::vector<PlayerId> sorted = sorted_players(tied);
    std::map<int, int> players_with;
    for (Entry* entry : tied) {
      const PlayerId player = entry->standing.player;
      entry->among_tied = figures_.points_among(player, sorted);
      entry->lot = derive(derive(event_.seed, "lot"), person_key(event_[player].own_name()));
      ++players_with[entry->among_tied];
    }
    for (Entry* entry : tied)
      entry->standing.decider = players_with[entry->among_tied] == 1 ? Decider::head_to_head : Decider::lot;
    std::ranges::sort(tied, std::greater(),
                      [](const Entry* entry) { return std::tie(entry->among_tied, entry->lot); });
  }

  const Event& event_;
  const Division& division_;
  int last_round_;
  TieBreakFigures figures_;
  PerPlayer<Fraction> latest_;  // the figure of the tie-break that is being applied
  // Those who made the cut. A later disqualification does not put the cut itself in doubt.
  const PerPlayer<bool>* keeps_rank_ = nullptr;
  std::optional<PlayerId> watched_;
  std::vector<std::string> sums_;  // the tie-break calculations of the watched player
};

}  // namespace

bool ranks_within_pools(const Event& event, DivisionId id, int last_round) {
  const Division& division = event[id];
  const int last = std::min(last_round, division.rounds_paired());
  return division.plan.pools && last > 0 && last <= std::ssize(rounds_of(division, first_stage(division)));
}

std::vector<Standing> standings(const Event& event, DivisionId division, int last_round) {
  return Ranker(event, division, last_round).standings();
}

std::vector<Standing> places(const Event& event, DivisionId division) {
  std::vector<Standing> table =
      Ranker(event, division, every_round).overall(first_stage(event[division]).traits.eliminates);
  std::erase_if(table, [](const Standing& row) { return row.tally.rounds() == 0; });
  int rank = 0;
  for (int i = 0; i < std::ssize(table) && table[i].is_ranked(); ++i)
    table[i].rank = std::exchange(rank, table[i].rank) == table[i].rank ? table[i - 1].rank : i + 1;
  return table;
}

std::vector<PlayerId> in_the_cut(const Division& division) {
  std::vector<PlayerId> players;
  if (!division.plan.cut || !is_eliminating(division)) return players;
  const std::span<const Round> knockout = rounds_of(division, current_stage(division));
  for (const Match& match : knockout.front().matches) {
    const Seats& seats = match.seats;
    if (match.part == Part::main) players.insert(players.end(), seats.begin(), seats.end());
  }
  return players;
}

std::vector<Standing> order_for_cut(const Event& event, DivisionId division) {
  const std::span before = rounds_of(event[division], first_stage(event[division]));
  const std::vector<PlayerId> cut = in_the_cut(event[division]);
  PerPlayer<bool> has_place(event);
  for (const PlayerId player : cut)
    has_place[player] = has_place[event[player].in_place_of.value_or(player)] = true;
  std::vector<Standing> table =
      Ranker(event, division, static_cast<int>(before.size())).order_for_cut(has_place);
  for (const PlayerId player : cut) {
    if (!event[player].in_place_of) continue;
    const auto own = std::ranges::find(table, player, &Standing::player);
    const auto given = std::ranges::find(table, *event[player].in_place_of, &Standing::player);
    if (given < own && own != table.end()) std::iter_swap(own, given);
  }
  return table;
}

Working working(const Event& event, PlayerId player, int last_round) {
  return Ranker(event, event[player].division, last_round, player).working();
}

}  // namespace steward::tournament
