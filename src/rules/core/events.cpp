#include "rules/core/events.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"

namespace steward::events {
namespace {

std::vector<TieBreak> own_tie_breaks(EventGame game) {
  std::vector<TieBreak> own;
  for (const TieBreak tie_break : tie_break_names.values()) {
    if (describe(tie_break).game == game) own.push_back(tie_break);
  }
  return own;
}

std::vector<TieBreak> tie_breaks_in(const HouseRules& rules, EventGame game) {
  if (game != EventGame::revival && rules.is_default(Rule::tiebreaks)) return own_tie_breaks(game);
  std::vector<TieBreak> chosen;
  for (const std::string_view word : split(rules.text(Rule::tiebreaks), ',')) {
    if (const auto tie_break = tie_break_names.find(word)) chosen.push_back(*tie_break);
  }
  return chosen;
}

}  // namespace

std::string BestOf::name() const {
  static constexpr std::array names{"best-of-one", "best-of-three", "best-of-five"};
  return names.at(games / 2);
}

const TieBreakFacts& describe(TieBreak tie_break) {
  using enum TieBreakFacts::Figure;
  static constexpr std::array<TieBreakFacts, tie_break_names.words.size()> table{{
      {"OMW", "the opponents' average share of match points", share},
      {"GW", "the player's share of game points", share},
      {"OGW", "the opponents' average GW", share},
      {"H2H", "the match points won among the tied players, if they have all met"},
      {"BH", "the sum of the opponents' points"},
      {"BH-1", "the sum of the opponents' points, without the lowest"},
      {"SB", "the sum of the points of opponents beaten, plus half the points of those drawn with"},
      {"Diff", "games won minus games lost"},
      {"Games", "games won"},
      {"Wins", "matches won", more_is_better, std::nullopt},
      {"Share", "a player's score divided by their table's average score, averaged over their games", share,
       EventGame::saints},
      {"Score", "the total of a player's scores", more_is_better, EventGame::saints},
      {"World", "the World cards left per player at the table, added up over all games; fewer is better",
       less_is_better, EventGame::commission},
      {"Rounds", "the total of the rounds taken in games won; fewer is better", less_is_better,
       EventGame::commission},
      {"Spirit", "the Spirit left per player at the table, added up over all games", more_is_better,
       EventGame::commission},
      {"Placed", "the total of the cards placed in games not won", more_is_better, EventGame::timeline},
  }};
  return table.at(static_cast<std::size_t>(tie_break));
}

void check_tie_breaks(const HouseRules& rules, EventGame game) {
  for (const TieBreak tie_break : tie_breaks_in(rules, game)) {
    if (describe(tie_break).game.value_or(game) == game) continue;
    const auto names = mapped(joined(own_tie_breaks(game), {TieBreak::wins}),
                              [](TieBreak own) { return std::string(tie_break_names[own]); });
    throw bad_input(
        "bad-value",
        fmt::format("{} is not a tie-break for {}", tie_break_names[tie_break], game_titles[game]),
        "use " + or_list(names));
  }
}

Scoring::Scoring(const HouseRules& rules, std::optional<EventGame> game)
    : best_of{rules.number(Rule::best_of).value()},
      tie_breaks(tie_breaks_in(rules, game.value_or(EventGame::revival))) {
  const auto three = split(rules.text(Rule::points), ',');
  points = {parse_int(three.at(0)).value(), parse_int(three.at(1)).value(), parse_int(three.at(2)).value()};
  if (game) check_tie_breaks(rules, *game);
}

Scoring Scoring::of_log(const HouseRules& rules, EventGame game) {
  Scoring scoring(rules, game);
  if (!rules.is_default(Rule::tiebreaks)) return scoring;
  scoring.tie_breaks = {game == EventGame::revival ? TieBreak::game_difference : TieBreak::score};
  if (game == EventGame::commission) scoring.tie_breaks.clear();
  return scoring;
}

}  // namespace steward::events
