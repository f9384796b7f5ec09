#include "tournament/event/result.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"

namespace steward::tournament {

bool is_possible(Score score, events::BestOf best_of) {
  return std::min({score.wins1, score.wins2, score.draws}) >= 0 &&
         score.wins1 <= best_of.games - score.wins2 && score.draws <= best_of.games;
}

Score checked(Score score, events::BestOf best_of) {
  if (is_possible(score, best_of)) return score;
  static constexpr std::array examples{"1-0, 0-1, 0-0-1", "2-0, 2-1, 3-0, 1-1-1", "3-0, 3-2, 2-2-1"};
  throw bad_input("bad-score", fmt::format("{} is not a {} score", to_string(score), best_of.name()),
                  fmt::format("a match has at most {} won in all, and at most {} drawn: {}",
                              counted(best_of.games, "game"), best_of.games, examples.at(best_of.games / 2)));
}

Score parse_score(std::string_view text) {
  std::string plain;
  for (const char32_t character : unicode::decode(text)) {
    unicode::append(plain, unicode::is_dash(character) || character == ':' ? '-' : character);
  }
  std::vector<int> numbers;
  const auto parts = split(plain, '-');
  for (const std::string_view part : parts) {
    if (const auto number = parse_int(trim(part))) numbers.push_back(*number);
  }
  if (numbers.size() != parts.size() || parts.size() < 2 || parts.size() > 3) {
    throw bad_input("bad-score", fmt::format("{} is not a score", in_quotes(text)),
                    "write the games won by each side, then any drawn: 2-1, 0-2, 1-1-1");
  }
  numbers.resize(3);
  return {numbers[0], numbers[1], numbers[2]};
}

std::string to_string(Score score) {
  if (score.draws == 0) return fmt::format("{}-{}", score.wins1, score.wins2);
  return fmt::format("{}-{}-{}", score.wins1, score.wins2, score.draws);
}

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

bool fits(const Result& result, events::BestOf best_of) {
  const bool is_refereed = result.source == Source::sheet || result.source == Source::simulated;
  return is_possible(result.score, is_refereed ? events::BestOf() : best_of) ||
         is_possible(result.score, best_of);
}

Result fitted(Result result, events::BestOf best_of) {
  if (result.outcome == Outcome::forfeit && result.winner() && best_of != events::BestOf())
    result.score = Result::forfeit_by(other(*result.winner()), best_of).score;
  if (!fits(result, best_of)) checked(result.score, best_of);
  return result;
}

}  // namespace steward::tournament
