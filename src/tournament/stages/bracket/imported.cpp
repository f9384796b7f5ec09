#include "tournament/stages/bracket/imported.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/stages/bracket/bracket.hpp"

namespace steward::tournament::bracket {
namespace {

// Marks the third-place match, and puts it after the final.
void find_third_place(const Round& semis, Round& last) {
  const auto lost_semi = [&](std::optional<PlayerId> player) {
    return player && std::ranges::count(semis.matches, player, &Match::loser) > 0;
  };
  for (Match& match : last.matches) {
    if (match.is_bye()) continue;
    match.kind = std::ranges::all_of(match.seats, lost_semi) ? MatchKind::third_place : MatchKind::match;
    match.slot = match.kind == MatchKind::third_place ? 1 : 0;
  }
  std::ranges::stable_sort(last.matches, {}, &Match::slot);
}

// Moves each match of `before` under the match that its winner went on to.
void place_feeders(const Event& event, DivisionId division, Round& before, const Round& after) {
  std::map<PlayerId, Match*> won_by;
  for (Match& match : before.matches) {
    if (match.winner()) won_by[*match.winner()] = &match;
    match.slot = -1;
  }
  std::set<int> taken;
  for (const Match& match : after.matches) {
    for (const Side side : {Side::first, Side::second}) {
      const auto player = match.at(side);
      if (!player || match.kind == MatchKind::third_place) continue;
      if (!won_by.contains(*player)) {
        throw bad_input("bad-history",
                        fmt::format("{} plays {} of a knockout without having won the round before",
                                    event[*player].name, round_name(event, division, after.number)),
                        "correct the results; a bye needs a row too");
      }
      won_by[*player]->slot = *taken.insert(2 * match.slot + (side == Side::first ? 0 : 1)).first;
    }
  }
  int free = 0;
  for (Match& match : before.matches) {
    while (taken.contains(free)) ++free;
    if (match.slot < 0) match.slot = free++;
  }
  std::ranges::sort(before.matches, {}, &Match::slot);
}

int count_seated(const Spot& spot, const Match& match) {
  return static_cast<int>(std::ranges::count_if(spot.contenders, [&](const Contender& contender) {
    return contender.player && match.side_of(*contender.player);
  }));
}

void put_at(const Node& node, Match& match) {
  match.slot = node.slot;
  match.part = node.part;
  if (!match.is_bye()) match.kind = node.kind;
}

void place_first_round(const Graph& graph, Round& round) {
  std::ranges::stable_sort(round.matches, {}, &Match::part);
  auto node = graph.begin();
  for (Match& match : round.matches) {
    node = std::find_if(node, graph.end(), [&](const Node& one) {
      return one.feeds[0].from == Feed::From::seed && one.part == match.part;
    });
    if (node == graph.end())
      throw bad_input("bad-history",
                      fmt::format("round {} opens the bracket, so nobody has lost in it yet", round.number),
                      "correct the rounds, or the column of brackets");
    put_at(*node++, match);
  }
}

// Places each match at the node where its players are due. Any other matches were swapped by hand, and fill
// the remaining nodes in order.
void place_later_round(const Event& event, DivisionId division, const Bracket& bracket, Round& round,
                       Swaps swaps) {
  const std::vector<Spot>& spots = bracket.spots();
  std::map<PlayerId, std::size_t> due_at;
  for (std::size_t i = 0; i < spots.size(); ++i) {
    for (const Contender& contender : spots[i].contenders) {
      if (spots[i].state == Spot::State::due && contender.player) due_at[*contender.player] = i;
    }
  }
  std::set<std::size_t> free;
  std::map<std::size_t, int> seated_from;
  for (const Match& match : round.matches) {
    for (const PlayerId player : match.seats) {
      if (!due_at.contains(player)) {
        throw bad_input(
            "bad-history",
            fmt::format("{} plays {}, which the bracket does not lead to", event[player].name,
                        round_name(event, division, round.number)),
            "list the bracket's first round from top to bottom, with a row for each bye; each later "
            "round holds every match whose players are known");
      }
      free.insert(due_at[player]);
      ++seated_from[due_at[player]];
    }
  }
  std::vector<Match*> swapped;
  for (Match& match : round.matches) {
    const std::size_t node = due_at[match.seats[0]];
    const bool is_own =
        count_seated(spots[node], match) == match.seats.size() && seated_from[node] == match.seats.size();
    if (is_own) free.erase(node);
    is_own ? put_at(bracket.graph()[node], match) : swapped.push_back(&match);
  }
  if (swapped.size() != free.size() || (swaps == Swaps::refuse && !swapped.empty())) {
    throw bad_input(
        "bad-history",
        fmt::format("the matches of {} do not follow the bracket", round_name(event, division, round.number)),
        "check who won in the round before, and the order of the bracket's first round");
  }
  for (Match* match : swapped) put_at(bracket.graph()[free.extract(free.begin()).value()], *match);
  std::ranges::sort(round.matches, {}, &Match::slot);
}

}  // namespace

void place_in_tree(const Event& event, DivisionId division, std::span<Round> rounds) {
  const std::size_t depth = std::countr_zero(std::bit_ceil(rounds.front().matches.size())) + 1;
  if (rounds.size() > depth) {
    throw bad_input("bad-history",
                    round_name(event, division, rounds.back().number) + " comes after the final",
                    "correct the rounds");
  }
  if (rounds.size() > 1 && rounds.size() == depth) find_third_place(rounds[depth - 2], rounds.back());
  for (std::size_t i = rounds.size(); i > 1; --i)
    place_feeders(event, division, rounds[i - 2], rounds[i - 1]);
}

void place_in_graph(Event& event, DivisionId division, const Graph& graph, int first_round, Swaps swaps) {
  std::vector<Round>& rounds = event[division].rounds;
  place_first_round(graph, rounds[first_round - 1]);
  for (int round = first_round + 1; round <= std::ssize(rounds); ++round)
    place_later_round(event, division, Bracket(event, division, graph, {round - 1, Leavers::play_on}),
                      rounds[round - 1], swaps);
}

}  // namespace steward::tournament::bracket
