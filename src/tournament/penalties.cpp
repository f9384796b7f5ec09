#include "tournament/penalties.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "rules/events.hpp"
#include "tournament/tally.hpp"
#include "tournament/wording.hpp"

namespace steward::tournament {
namespace {

std::ptrdiff_t count_penalties(const Event& event, PlayerId player, int round, PenaltyKind kind) {
  return std::ranges::count_if(event.penalties, [&](const Penalty& penalty) {
    return penalty.player == player && penalty.round == round && penalty.kind == kind;
  });
}

}  // namespace

void check_penalties(const Event& event, MatchId id, const Result& result) {
  for (const Side side : {Side::first, Side::second}) {
    const PlayerId player = *event[id].at(side);
    const auto refuse = [&](const std::string& what, PenaltyKind kind, std::string_view fix) {
      return refused("penalty",
                     fmt::format("{} has {} at table {}, which {} does not show", event[player].name, what,
                                 *event[id].table, to_string(result)),
                     fmt::format("{}; or take it back with `steward penalty {} {} --withdraw`", fix,
                                 number(player), penalty_kinds[kind]));
    };
    if (count_penalties(event, player, id.round, PenaltyKind::match_loss) > 0 &&
        match_points(result, side) > 0) {
      throw refuse("a match loss", PenaltyKind::match_loss, "report it with --forfeit");
    }
    const auto losses = count_penalties(event, player, id.round, PenaltyKind::game_loss);
    const bool forfeited_by_opponent = result.outcome == Outcome::forfeit && result.winner() == side;
    if (result.score_for(side).wins2 < std::min<std::ptrdiff_t>(losses, events::games_awarded) &&
        !forfeited_by_opponent) {
      throw refuse(counted(losses, "game loss", "game losses"), PenaltyKind::game_loss,
                   event[id].result
                       ? "use `steward report --correct` to count each lost game for the opponent"
                       : "count each lost game as a win for the opponent");
    }
  }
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
    if (count_penalties(event, player, id.round, kind) > 1) event.penalties.pop_back();
    const bool both = count_penalties(event, *match.opponent_of(player), id.round, kind) > 0;
    if (both) leave.correct = Leave::Correct::yes;
    Recorded recorded =
        record(event, id, both ? Result::both_absent() : Result::forfeit_by(*match.side_of(player)), leave);
    recorded.notices.insert(recorded.notices.begin(), capitalised(match_line(event, id)));
    return recorded;
  }
  if (match.result) check_penalties(event, id, *match.result);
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
                  fmt::format("`steward player show {}` lists their penalties", number(player)));
  }
  event.penalties.erase(std::next(found).base());
  if (kind == PenaltyKind::note) return {};
  return {"Any result stays as it is; change it with `steward report --correct`."};
}

bool has_penalty(const Event& event, MatchId match) {
  return std::ranges::any_of(event.penalties, [&](const Penalty& penalty) {
    return penalty.kind != PenaltyKind::note && penalty.round == match.round &&
           event[match].side_of(penalty.player);
  });
}

}  // namespace steward::tournament
