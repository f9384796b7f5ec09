#include "tournament/stages/bracket/bracket_repair.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/prose.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/stages/bracket/bracket.hpp"
#include "tournament/stages/table_numbers.hpp"

namespace steward::tournament {

Notices repair_bracket(Event& event, MatchId corrected, Results results) {
  Division& division = event[corrected.division];
  const auto follows_from_it = [&](const Match& match) {
    return match.slot == corrected.slot / 2 || match.kind == MatchKind::third_place;
  };

  std::vector<std::string> affected;
  for (int round = corrected.round + 1; round <= division.rounds_paired(); ++round) {
    for (const Match& match : division.rounds[round - 1].matches) {
      if (round > corrected.round + 1 || follows_from_it(match))
        affected.push_back(match_line(event, {division.id, round, match.slot}));
    }
  }
  if (results == Results::keep && !affected.empty()) {
    throw refused("would-discard",
                  fmt::format("that changes who goes on from {}, which affects {}",
                              round_name(event, division.id, corrected.round), and_list(affected)),
                  "add " + option("discard") + " to take those back and pair the bracket to suit");
  }

  division.rounds.resize(corrected.round + 1);
  Round& next = division.rounds.back();
  std::erase_if(next.matches, follows_from_it);
  for (const Match& match : matches_after(division, division.rounds[corrected.round - 1])) {
    if (!follows_from_it(match)) continue;
    if (next.match_of(match.player1) != nullptr ||
        (match.player2 && next.match_of(*match.player2) != nullptr)) {
      throw refused(
          "would-discard",
          fmt::format("round {} was rearranged by hand, so it cannot be paired to suit", next.number),
          suggest("undo") +
              " takes changes back, the newest first: go back to before it was paired, then correct the "
              "result");
    }
    next.matches.insert(std::ranges::upper_bound(next.matches, match.slot, {}, &Match::slot), match);
  }

  Notices notices = assign_tables(event, division.id);
  for (const std::string& line : affected) notices.push_back(fmt::format("Discarded {}.", line));
  for (const Match& match : next.matches) {
    if (follows_from_it(match))
      notices.push_back(fmt::format("Now {}.", match_line(event, {division.id, next.number, match.slot})));
  }
  return notices;
}

}  // namespace steward::tournament
