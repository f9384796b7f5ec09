#include "tournament/event/match_row.hpp"

#include <fmt/core.h>

#include "base/names.hpp"
#include "base/prose.hpp"
#include "tournament/event/wording.hpp"

namespace steward::tournament {

MatchResult checked_win(Score score) {
  if (score.wins1 > score.wins2) return {score};
  throw bad_input("bad-score", fmt::format("{} is not a win", to_string(score)),
                  "give the winner's games first, as in 2-1; report a draw by its table");
}

std::optional<int> parse_pool(const std::string& text) {
  if (text.empty()) return std::nullopt;
  const std::vector<std::string> words = words_in(text);
  for (int pool = 1; pool <= most_pools && !words.empty(); ++pool) {
    if (parse_int(words.back()) == pool || words.back() == card_key(pool_name(pool))) return pool;
  }
  throw bad_input("bad-row", fmt::format("{} is not a pool", in_quotes(text)),
                  "use letters from A, or numbers from 1");
}

}  // namespace steward::tournament
