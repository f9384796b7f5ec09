#include "rules/events.hpp"

#include "base/prose.hpp"

namespace steward::events {

std::string BestOf::name() const {
  static constexpr std::array names{"best-of-one", "best-of-three", "best-of-five"};
  return names.at(games / 2);
}

const TieBreakWords& describe(TieBreak tie_break) {
  static constexpr std::array<TieBreakWords, tie_break_names.words.size()> table{{
      {"OMW", "the opponents' share of match points", true},
      {"GW", "the player's share of game points", true},
      {"OGW", "the opponents' GW", true},
      {"H2H", "match points among the players who are still level, if they have all met"},
      {"BH", "the sum of the opponents' points"},
      {"BH-1", "the sum of the opponents' points, without the lowest"},
      {"SB", "the points of each opponent beaten, and half of each drawn with"},
      {"Diff", "games won, less games lost"},
      {"Games", "games won"},
      {"Wins", "matches won"},
  }};
  return table.at(static_cast<std::size_t>(tie_break));
}

Scoring::Scoring(const HouseRules& rules) : best_of{rules.number(Rule::best_of).value()} {
  const auto three = split(rules.text(Rule::points), ',');
  points = {parse_int(three.at(0)).value(), parse_int(three.at(1)).value(), parse_int(three.at(2)).value()};
  for (const std::string_view word : split(rules.text(Rule::tiebreaks), ',')) {
    if (const auto tie_break = tie_break_names.find(word)) tie_breaks.push_back(*tie_break);
  }
}

}  // namespace steward::events
