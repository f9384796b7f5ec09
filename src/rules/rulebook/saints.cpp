#include <fmt/format.h>

#include "base/prose.hpp"
#include "rules/rulebook/chapters.hpp"
#include "rules/saints/score.hpp"

namespace steward::rulebook {

Sections saints_sections(const HouseRules& rules) {
  using namespace saints;
  using fmt::format;
  const Section playing{
      "Playing",
      {
          printed(format("{} to {} players each pick a role, and are dealt {} cards face up.", fewest_players,
                         most_players, cards_dealt)),
          printed("A turn starts with a card from the deck. Then the player may TAKE, TRADE or DRAW."),
          printed("TAKE wagers a card against an opponent's on a question. A card in a completed stack "
                  "cannot be taken."),
          ruling("Nor can it be wagered, and with nothing to wager there is no TAKE."),
          printed("TRADE exchanges any cards that two players agree on. DRAW wins the deck's bottom card on "
                  "a question, or else puts it back."),
          switchable(rules, Rule::trade_completed,
                     format("Cards in completed stacks {} be traded.",
                            rules.is_on(Rule::trade_completed) ? "may" : "may not")),
          ruling("Once the deck is empty, turns start without a card, and there is no DRAW."),
          printed("The game ends when the deck is empty and every stack is complete."),
          switchable(
              rules, Rule::final_turns,
              format("As that need never happen, it also ends {} for each player after the deck runs out.",
                     counted(rules.number(Rule::final_turns).value(), "full turn"))),
      }};
  const Section scoring{"Scoring",
                        {
                            printed("A completed stack scores 1 for each card, and an unfinished one "
                                    "nothing. An artifact scores 1."),
                            printed(format("Completing all of a role's stacks adds {}, and holding its "
                                           "artifact adds {}. The most points win.",
                                           points_for_role_stacks, points_for_role_artifact)),
                            ruling("Players with equal scores share the win."),
                        }};
  return {playing, scoring};
}

}  // namespace steward::rulebook
