#include "tournament/event/result.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/names.hpp"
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

MatchResult MatchResult::forfeit_by(Side side, events::BestOf best_of) {
  const Score won = bye(best_of).score;
  return {side == Side::first ? won.mirrored() : won, Outcome::forfeit};
}

std::optional<Side> MatchResult::winner() const {
  if (score.wins1 == score.wins2) return tiebreak;
  return score.wins1 > score.wins2 ? Side::first : Side::second;
}

Verdict MatchResult::verdict_for(Side side) const {
  return is_draw() ? Verdict::drawn : winner() == side ? Verdict::won : Verdict::lost;
}

Score MatchResult::score_for(Side side) const {
  if (outcome == Outcome::both_absent) return forfeit_by(Side::first).score;
  return side == Side::first ? score : score.mirrored();
}

MatchResult MatchResult::mirrored() const {
  return {score.mirrored(), outcome, tiebreak ? std::optional(other(*tiebreak)) : std::nullopt};
}

Verdict Result::verdict_at(int seat) const {
  if (is_match()) return as_match().verdict_for(Side{seat});
  return as_table().is_won_by(seat) ? Verdict::won : Verdict::lost;
}

std::optional<int> Result::points_at(int seat) const {
  return is_match() ? as_match().score_for(Side{seat}).wins1 : as_table().points_at(seat);
}

std::string to_string(const MatchResult& result) {
  std::string text = to_string(result.score);
  switch (result.outcome) {
    case Outcome::played: break;
    case Outcome::at_time: text += " at time"; break;
    case Outcome::forfeit: text += " by forfeit"; break;
    case Outcome::agreed_draw: return "agreed draw";
    case Outcome::both_absent: return "both absent";
  }
  return result.tiebreak ? text + " on tie-break" : text;
}

bool fits(const Result& result, events::BestOf best_of) {
  if (!result.is_match()) return true;
  const Score score = result.as_match().score;
  const bool is_refereed = result.source == Source::sheet || result.source == Source::simulated;
  return is_possible(score, best_of) || (is_refereed && is_possible(score));
}

Result fitted(Result result, events::BestOf best_of) {
  if (!result.is_match()) return result;
  MatchResult& match = result.as_match();
  if (match.outcome == Outcome::forfeit && match.winner() && best_of != events::BestOf())
    match.score = MatchResult::forfeit_by(other(*match.winner()), best_of).score;
  if (!fits(result, best_of)) checked(match.score, best_of);
  return result;
}

bool means_absent(std::string_view typed) {
  return card_key(typed) == events::absent;
}

void add_score(TableResult& result, std::string_view typed) {
  const auto points = means_absent(typed) ? 0 : parse_int(trim(typed));
  if (!points || *points < 0 || *points > events::most_game_points)
    throw bad_input(
        "bad-score", in_quotes(typed) + " is not a score",
        fmt::format("write a whole number from 0 to {} for each player, or `absent` for an empty seat",
                    events::most_game_points));
  if (means_absent(typed)) result.empty_seats.push_back(static_cast<int>(result.points.size()));
  result.points.push_back(*points);
}

}  // namespace steward::tournament
