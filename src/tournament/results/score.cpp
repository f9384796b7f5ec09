#include "tournament/results/score.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"
#include "rules/events.hpp"

namespace steward::tournament {

bool is_possible(Score score) {
  return std::min({score.wins1, score.wins2, score.draws}) >= 0 &&
         score.wins1 <= events::most_games_won - score.wins2 && score.draws <= events::most_games_drawn;
}

Score checked(Score score) {
  if (is_possible(score)) return score;
  throw bad_input(
      "bad-score", fmt::format("{} is not a best-of-three score", to_string(score)),
      fmt::format("a match has at most {} games won in all, and at most {} drawn: 2-0, 2-1, 3-0, 1-1-1",
                  events::most_games_won, events::most_games_drawn));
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
  return checked({numbers[0], numbers[1], numbers[2]});
}

std::string to_string(Score score) {
  if (score.draws == 0) return fmt::format("{}-{}", score.wins1, score.wins2);
  return fmt::format("{}-{}-{}", score.wins1, score.wins2, score.draws);
}

}  // namespace steward::tournament
