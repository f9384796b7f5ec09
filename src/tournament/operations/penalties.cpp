#include "tournament/operations/penalties.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "rules/core/events.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/operations/roster.hpp"
#include "tournament/schedule/find_match.hpp"
#include "tournament/schedule/schedule.hpp"

namespace steward::tournament {
namespace {

int count_penalties(const Event& event, PlayerId player, int round, PenaltyKind kind) {
  return static_cast<int>(std::ranges::count_if(event.penalties, [&](const Penalty& penalty) {
    return penalty.player == player && penalty.round == round && penalty.kind == kind;
  }));
}

bool shows_losses(const Event& event, const MatchResult& result, Side side, int losses) {
  const bool forfeited_by_opponent = result.outcome == Outcome::forfeit && result.winner() == side;
  return forfeited_by_opponent || result.outcome == Outcome::both_absent ||
         result.score_for(side).wins2 >= std::min(losses, event.scoring().best_of.awarded());
}

// Returns the Error for a game loss that the recorded score does not show. It suggests a corrected score only
// if that score is possible and has the same winner.
Error loss_after_result(const Event& event, MatchId id, Side side, int losses) {
  const MatchResult& result = event[id].result->as_match();
  const Score own{result.score_for(side).wins1, losses, result.score.draws};
  const Score amended = side == Side::first ? own : own.mirrored();
  const bool is_plain =
      is_possible(amended, event.scoring().best_of) && MatchResult{amended}.winner() == result.winner();
  return refused("penalty",
                 fmt::format("the penalty was not recorded, as the score does not show the lost game: {}",
                             match_line(event, id)),
                 "first count it for the opponent, with " +
                     to_report(event, id, is_plain ? to_string(amended) : blank("SCORE")).with("correct") +
                     "; then give the penalty again");
}

// Reopens a match that a match loss forfeited. If the opponent has a match loss too, they forfeit instead.
Notices take_back_forfeit(Event& event, MatchId id, PlayerId player) {
  Match& match = event[id];
  const PlayerId opponent = *match.opponent_of(player);
  if (count_penalties(event, opponent, id.round, PenaltyKind::match_loss) > 0) {
    match.result = MatchResult::forfeit_by(*match.side_of(opponent), event.scoring().best_of);
    return {capitalised(match_line(event, id))};
  }
  match.result.reset();
  event.finished = false;
  return {fmt::format("Table {} is open again.", *match.table)};
}

// Takes the player out of the event. A match that they are playing is forfeited, and earlier results stay.
Recorded disqualify(Event& event, PlayerId player) {
  Notices notices;
  for (const MatchId id : open_matches(event, event[player].division)) {
    if (!event.is_head_to_head() || !event[id].has(player) || !event[*event[id].opponent_of(player)].active)
      continue;
    record(event, id, MatchResult::forfeit_by(*event[id].side_of(player)));
    notices.emplace_back(capitalised(match_line(event, id)) + '.');
  }
  append(notices, drop(event, {player}));
  notices.emplace_back(event[player].name +
                       " plays no more, and has no rank or prize. Their opponents keep their results.");
  return {.changed = true, .notices = notices};
}

// Returns what becomes of the player's result in the round of a penalty that was just withdrawn.
Notices review_result(Event& event, const Penalty& withdrawn) {
  const auto& [player, round, kind, reason] = withdrawn;
  const Division& division = event[event[player].division];
  if (kind == PenaltyKind::note || !event.is_head_to_head() || round < 1 || round > division.rounds_paired())
    return {};
  const Match* match = division.rounds[round - 1].match_of(player);
  if (match == nullptr || !match->is_reported()) return {};
  const MatchId id{division.id, round, match->slot};
  const Outcome outcome = match->result->as_match().outcome;
  const bool is_forfeited = (outcome == Outcome::forfeit || outcome == Outcome::both_absent) &&
                            match->winner() != player &&
                            count_penalties(event, player, round, PenaltyKind::match_loss) == 0;
  if (kind != PenaltyKind::game_loss && is_forfeited && round == division.rounds_paired())
    return take_back_forfeit(event, id, player);
  if (kind == PenaltyKind::disqualification && !is_forfeited) return {};
  if (round < division.rounds_paired() && stage_of(division, division.rounds[round - 1]).traits.eliminates)
    return {"The result stays as it is, and the bracket has gone on from it."};
  return {"The result stays as it is; change it with " + to_report(event, id).with("correct") + "."};
}

}  // namespace

void check_penalties(const Event& event, MatchId id, const MatchResult& result) {
  for (const Side side : {Side::first, Side::second}) {
    const PlayerId player = *event[id].at(side);
    const auto refuse = [&](const std::string& what, PenaltyKind kind, const Message& fix) {
      return refused("penalty",
                     fmt::format("{} has {} at table {}, which {} does not show", event[player].name, what,
                                 *event[id].table, to_string(result)),
                     fix + "; or take it back with " +
                         suggest("penalty", {operand_for(event, player), std::string(penalty_kinds[kind])})
                             .with("withdraw")
                             .with("round", id.round));
    };
    if (count_penalties(event, player, id.round, PenaltyKind::match_loss) > 0 &&
        result.verdict_for(side) != Verdict::lost) {
      throw refuse("a match loss", PenaltyKind::match_loss,
                   "report it with " + option("forfeit", operand_for(event, player)));
    }
    const int losses = count_penalties(event, player, id.round, PenaltyKind::game_loss);
    if (!shows_losses(event, result, side, losses)) {
      throw refuse(counted(losses, "game loss", "game losses"), PenaltyKind::game_loss,
                   "count each lost game as a win for the opponent");
    }
  }
}

Recorded penalise(Event& event, PlayerId player, std::optional<int> round, PenaltyKind kind,
                  std::string_view reason, Overwriting overwriting) {
  if (round) require_paired(event, *round);
  if (kind == PenaltyKind::disqualification && event.is_disqualified(player)) return {};
  event.penalties.push_back({player, round.value_or(event[event[player].division].rounds_paired()), kind,
                             checked_name(reason, "the reason")});
  if (kind == PenaltyKind::note) return {.changed = true};
  if (kind == PenaltyKind::disqualification) return disqualify(event, player);
  if (!event.is_head_to_head()) {
    throw refused(
        "penalty",
        fmt::format("{} has no matches of several games to take one from", events::game_titles[event.game()]),
        "give the penalty as a note, and report the table as it should count");
  }

  const MatchId id = match_of(event, player, round);
  const Match& match = event[id];
  if (match.is_bye()) {
    throw refused("bye", fmt::format("{}, so there is no game to lose", match_line(event, id)),
                  "give the penalty once their next match is paired");
  }
  if (kind == PenaltyKind::match_loss) {
    if (count_penalties(event, player, id.round, kind) > 1) event.penalties.pop_back();
    const bool both = count_penalties(event, *match.opponent_of(player), id.round, kind) > 0;
    if (both) overwriting.correct = Overwriting::Correct::yes;
    Recorded recorded =
        record(event, id, both ? MatchResult::both_absent() : MatchResult::forfeit_by(*match.side_of(player)),
               overwriting);
    recorded.notices.insert(recorded.notices.begin(), capitalised(match_line(event, id)));
    return recorded;
  }
  const int losses = count_penalties(event, player, id.round, kind);
  if (match.result && !shows_losses(event, match.result->as_match(), *match.side_of(player), losses))
    throw loss_after_result(event, id, *match.side_of(player), losses);
  return {.changed = true,
          .notices = {fmt::format("The score of table {} must count this game for {}.", *match.table,
                                  event[*match.opponent_of(player)].name)}};
}

Notices withdraw_penalty(Event& event, PlayerId player, std::optional<int> round, PenaltyKind kind) {
  const auto found =
      std::find_if(event.penalties.rbegin(), event.penalties.rend(), [&](const Penalty& penalty) {
        return penalty.player == player && penalty.kind == kind &&
               penalty.round == round.value_or(penalty.round);
      });
  if (found == event.penalties.rend()) {
    throw refused("no-penalty", fmt::format("{} has no such {}", event[player].name, penalty_kinds[kind]),
                  suggest("player show", {operand_for(event, player)}) + " lists their penalties");
  }
  const Penalty withdrawn = std::move(*found);
  event.penalties.erase(std::next(found).base());
  Notices notices = review_result(event, withdrawn);
  if (kind != PenaltyKind::disqualification) return notices;
  notices.emplace_back(event[player].name + " is back in the event.");
  if (!event.finished) append(notices, reinstate(event, player));
  event[player].active = !event[player].annulled;
  return notices;
}

}  // namespace steward::tournament
