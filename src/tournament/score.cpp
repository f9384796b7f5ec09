#include "tournament/score.hpp"

#include <fmt/core.h>

#include "rules/core/error.hpp"
#include "rules/core/prose.hpp"
#include "rules/core/unicode.hpp"

namespace steward::tournament {

bool is_possible(Score score) {
  // Drawn games are sometimes replayed, so they do not use up the three.
  constexpr int games = 3;
  const auto fits = [](int count) { return count >= 0 && count <= games; };
  return fits(score.wins1) && fits(score.wins2) && fits(score.wins1 + score.wins2) && fits(score.draws);
}

Score checked(Score score) {
  if (is_possible(score)) return score;
  throw bad_input("bad-score", fmt::format("{} is not a best-of-three score", to_string(score)),
                  "a match has at most 3 games won in all, and at most 3 drawn: 2-0, 2-1, 3-0, 1-1-1");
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
