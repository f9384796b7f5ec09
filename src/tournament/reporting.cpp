#include "tournament/reporting.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/core/error.hpp"
#include "rules/core/names.hpp"
#include "rules/core/prose.hpp"
#include "tournament/bracket_repair.hpp"
#include "tournament/wording.hpp"

namespace steward::tournament {
namespace {

Error not_paired_so(const Event& event, MatchId real, const std::string& what) {
  return refused("not-paired", fmt::format("{}; the pairing is {}", what, match_line(event, real)),
                 "check the names and the round; if they really sat otherwise, use `steward pair --swap`");
}

void check_game_losses(const Event& event, MatchId id, const Result& result) {
  for (const Side side : {Side::first, Side::second}) {
    const PlayerId player = *event[id].at(side);
    const auto losses = std::ranges::count_if(event.penalties, [&](const Penalty& penalty) {
      return penalty.player == player && penalty.round == id.round && penalty.kind == PenaltyKind::game_loss;
    });
    const bool forfeited_by_opponent = result.outcome == Outcome::forfeit && result.winner() == side;
    if (result.score_for(side).wins2 >= std::min<std::ptrdiff_t>(losses, 2) || forfeited_by_opponent)
      continue;
    throw refused("penalty",
                  fmt::format("{} has {} in this match, which {} does not show", event[player].name,
                              counted(losses, "game loss", "game losses"), to_string(result)),
                  "report the score with each lost game counted as a win for the opponent");
  }
}

// Whether somebody says so or a sheet shows it, the result is the same; a simulated one is another matter.
bool says_the_same(const Result& a, const Result& b) {
  return a.score == b.score && a.outcome == b.outcome && a.tiebreak == b.tiebreak &&
         (a.source == Source::simulated) == (b.source == Source::simulated);
}

}  // namespace

Claim won_by(std::string player, Score score) {
  if (score.wins1 <= score.wins2) {
    throw bad_input("bad-score", fmt::format("{} is not a win", to_string(score)),
                    "give the winner's games first, as in 2-1; report a draw by its table");
  }
  return {.player = std::move(player), .result = {score}};
}

Located locate(const Event& event, const Directory& directory, const Claim& claim) {
  if (!claim.player) return locate(event, claim);

  const PlayerId player = directory.find(*claim.player);
  const MatchId id = match_of(event, player, claim.round);
  const Match& match = event[id];
  if (claim.table && claim.table != match.table) {
    throw not_paired_so(event, id, fmt::format("{} is not at table {}", event[player].name, *claim.table));
  }
  if (claim.opponent) {
    const PlayerId opponent = directory.find(*claim.opponent);
    if (match.opponent_of(player) != opponent)
      throw not_paired_so(event, id, names_line(event, {player, opponent}) + " were not paired");
  }
  return {id, match.side_of(player) == Side::first ? claim.result : claim.result.mirrored()};
}

Located locate(const Event& event, const Claim& claim) {
  // Indexing every name would be most of the cost of reporting by table.
  if (!claim.player) return {match_at(event, claim.table.value(), claim.round), claim.result};
  return locate(event, Directory(event), claim);
}

Recorded record(Event& event, MatchId id, const Result& result, Leave leave) {
  Match& match = event[id];
  if (!match.player2) throw refused("bye", match_line(event, id), "a bye is a 2-0 win, and needs no report");
  if (match.result && says_the_same(*match.result, result)) {
    const bool gains_sheet = result.source == Source::sheet && match.result->source != Source::sheet;
    if (gains_sheet) match.result = result;
    return {.changed = gains_sheet};
  }
  if (match.result && leave.correct == Leave::Correct::no) {
    throw refused("already-reported",
                  fmt::format("a different result is already recorded for {}", match_line(event, id)),
                  "add --correct to replace it");
  }
  const Division& division = event[id.division];
  const bool knockout = division.rounds[id.round - 1].stage == System::knockout;
  if (knockout && result.is_draw()) {
    throw refused("knockout-draw", "a knockout match cannot be drawn",
                  "play a deciding game, and report the score with it, as in 2-1-1");
  }
  check_game_losses(event, id, result);

  Recorded recorded{.changed = true, .was = match.result ? match_line(event, match) : ""};
  const auto old_winner = match.winner();
  match.result = result;
  if (id.round == division.rounds_paired()) return recorded;
  if (!knockout) {
    recorded.notices.emplace_back(
        division.in_knockout() ? "The standings change, but the cut and the later pairings stay as they are."
                               : "The standings change, but the later pairings stay as they are.");
  } else if (match.winner() != old_winner) {
    recorded.notices = repair_bracket(event, id, leave.later_results);
  }
  return recorded;
}

Recorded penalise(Event& event, PlayerId player, std::optional<int> round, PenaltyKind kind,
                  std::string_view reason, Leave leave) {
  if (round) require_paired(event, *round);
  event.penalties.push_back({player, round.value_or(event[event[player].division].rounds_paired()), kind,
                             checked_name(reason, "the reason")});
  if (kind == PenaltyKind::note) return {.changed = true};

  const MatchId id = match_of(event, player, round);
  const Match& match = event[id];
  if (!match.player2) {
    throw refused("bye", fmt::format("{}, so there is no game to lose", match_line(event, id)),
                  "give the penalty once their next match is paired");
  }
  if (kind == PenaltyKind::match_loss) {
    const PlayerId opponent = *match.opponent_of(player);
    const bool both = std::ranges::any_of(event.penalties, [&](const Penalty& penalty) {
      return penalty.player == opponent && penalty.round == id.round && penalty.kind == kind;
    });
    if (both) leave.correct = Leave::Correct::yes;
    Recorded recorded =
        record(event, id, both ? Result::both_absent() : Result::forfeit_by(*match.side_of(player)), leave);
    recorded.notices.insert(recorded.notices.begin(), capitalised(match_line(event, id)));
    return recorded;
  }
  if (match.result) check_game_losses(event, id, *match.result);
  return {.changed = true,
          .notices = {fmt::format("The score of table {} must count this game for {}.", *match.table,
                                  event[*match.opponent_of(player)].name)}};
}

}  // namespace steward::tournament
