#include "tournament/schedule/find_match.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/schedule/next_step.hpp"

namespace steward::tournament {
namespace {

const Round* round_of(const Division& division, std::optional<int> round) {
  const int number = round.value_or(division.rounds_paired());
  return number >= 1 && number <= division.rounds_paired() ? &division.rounds[number - 1] : nullptr;
}

Message hint_of_earlier_rounds(const Event& event, std::optional<int> round) {
  if (round || event.rounds_paired() < 2) return {};
  return "; for a result of an earlier round, add " + option("round", blank("N"));
}

}  // namespace

Error nothing_paired(const Event& event) {
  return refused("not-paired", "no round is paired yet", "carry on with " + next_step(event));
}

void require_paired(const Event& event, int round) {
  const int paired = event.rounds_paired();
  if (paired == 0) throw nothing_paired(event);
  if (round > paired)
    throw refused("not-paired", fmt::format("round {} is not paired yet", round),
                  fmt::format("the latest is round {}", paired));
}

MatchId match_at(const Event& event, int table, std::optional<int> round) {
  require_paired(event, round.value_or(1));
  std::vector<MatchId> found;
  std::vector<int> tables;
  for (const Division& division : event.divisions) {
    const Round* looked_in = round_of(division, round);
    if (looked_in == nullptr) continue;
    for (const Match& match : looked_in->matches) {
      if (match.table == table) found.push_back({division.id, looked_in->number, match.slot});
      if (match.table) tables.push_back(*match.table);
    }
  }
  if (found.size() == 1) return found.front();
  if (found.empty()) {
    throw refused(
        "unknown-table",
        fmt::format("{} has no table {}", round ? fmt::format("round {}", *round) : "this round", table),
        (tables.empty() ? "it has only byes" : "it has " + tables_line(tables)) +
            hint_of_earlier_rounds(event, round));
  }
  throw refused("ambiguous-table",
                fmt::format("table {} is both {} and {}", table, match_line(event, found[0]),
                            match_line(event, found[1])),
                "add " + option("round") + ", or report by player with " + option("winner"));
}

MatchId match_of(const Event& event, PlayerId player, std::optional<int> round) {
  require_paired(event, round.value_or(1));
  const Division& division = event[event[player].division];
  const Round* looked_in = round_of(division, round);
  if (const Match* match = looked_in != nullptr ? looked_in->match_of(player) : nullptr)
    return {division.id, looked_in->number, match->slot};
  throw refused(
      "not-seated",
      fmt::format("{} has no {} in {}", event[player].name, event.game_traits().noun,
                  round_name(event, division.id, round.value_or(std::max(1, division.rounds_paired())))),
      suggest("player show", {operand_for(event, player)}) + " lists their matches" +
          hint_of_earlier_rounds(event, round));
}

}  // namespace steward::tournament
