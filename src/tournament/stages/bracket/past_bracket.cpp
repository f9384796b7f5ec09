#include "tournament/stages/bracket/past_bracket.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "base/error.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/stages/bracket/bracket.hpp"

namespace steward::tournament {
namespace {

// Marks the third-place match, and puts it after the final.
void find_third_place(const Round& semis, Round& last) {
  const auto lost_semi = [&](std::optional<PlayerId> player) {
    return player && std::ranges::count(semis.matches, player, &Match::loser) > 0;
  };
  for (Match& match : last.matches) {
    if (!match.player2) continue;
    match.kind =
        lost_semi(match.player1) && lost_semi(match.player2) ? MatchKind::third_place : MatchKind::match;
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

}  // namespace

void rebuild_bracket(Event& event, DivisionId id) {
  Division& division = event[id];
  const std::span rounds = std::span(division.rounds).last(knockout_rounds(division).size());
  if (rounds.size() > 1 && rounds_to_final(division, rounds.back()) == 0)
    find_third_place(rounds[rounds.size() - 2], rounds.back());
  for (std::size_t i = rounds.size(); i > 1; --i) {
    if (rounds_to_final(division, rounds[i - 2]) == 0) {
      throw bad_input("bad-history", round_name(event, id, rounds[i - 1].number) + " comes after the final",
                      "correct the rounds");
    }
    place_feeders(event, id, rounds[i - 2], rounds[i - 1]);
  }
}

}  // namespace steward::tournament
