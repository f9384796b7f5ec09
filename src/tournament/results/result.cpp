#include "tournament/results/result.hpp"

namespace steward::tournament {

Result Result::forfeit_by(Side side, events::BestOf best_of) {
  const Score won = bye(best_of).score;
  return {.score = side == Side::first ? won.mirrored() : won, .outcome = Outcome::forfeit};
}

std::optional<Side> Result::winner() const {
  if (score.wins1 == score.wins2) return tiebreak;
  return score.wins1 > score.wins2 ? Side::first : Side::second;
}

Verdict Result::verdict_for(Side side) const {
  return is_draw() ? Verdict::drawn : winner() == side ? Verdict::won : Verdict::lost;
}

Score Result::score_for(Side side) const {
  if (outcome == Outcome::both_absent) return forfeit_by(Side::first).score;
  return side == Side::first ? score : score.mirrored();
}

Result Result::mirrored() const {
  return {score.mirrored(), outcome, source, tiebreak ? std::optional(other(*tiebreak)) : std::nullopt};
}

std::string to_string(const Result& result) {
  std::string text = to_string(result.score);
  switch (result.outcome) {
    case Outcome::played: break;
    case Outcome::at_time: text += " at time"; break;
    case Outcome::forfeit: text += " by forfeit"; break;
    case Outcome::agreed_draw: return "agreed draw";
    case Outcome::both_absent: return "both absent";
  }
  if (result.tiebreak) text += " on tie-break";
  return result.source == Source::simulated ? text + " (simulated)" : text;
}

}  // namespace steward::tournament
