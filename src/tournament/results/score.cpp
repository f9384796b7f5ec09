#include "tournament/results/score.hpp"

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

}  // namespace steward::tournament
