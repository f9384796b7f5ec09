#include <fmt/format.h>

#include "base/prose.hpp"
#include "rules/rulebook/chapters.hpp"
#include "rules/saints/score.hpp"

namespace steward::rulebook {

Sections saints_sections(const HouseRules& rules) {
  using namespace saints;
  const auto final_turns = rules.number(Rule::final_turns);
  const Section playing{
      "Playing",
      {
          printed(fmt::format(
              "{} to {} players each pick a role, and the other roles are put away. Each is dealt {} "
              "cards, and lays them face up: letters across, numbers downwards.",
              fewest_players, most_players, cards_dealt)),
          printed(
              "Each player gets trivia questions of the colour that suits them: green is the easiest, then "
              "yellow, orange and red."),
          printed(
              "In each turn, the player first gets a card from the deck, and may then TAKE, TRADE or DRAW."),
          printed("To TAKE, wager one of your cards against an opponent's. That opponent asks a question "
                  "from the back of the card you want. A right answer wins it, and a wrong one loses your "
                  "card. A card in a completed stack cannot be taken."),
          ruling(
              "A card in a completed stack cannot be wagered. A player with nothing to wager cannot TAKE."),
          printed("To DRAW, pass the deck's bottom card to the player on your right, who asks a question. A "
                  "right answer wins the card, and after a wrong one it goes back under the deck."),
          printed("To TRADE, two players swap any cards that they agree on, at least one each."),
          switchable(rules, Rule::trade_completed,
                     fmt::format("Cards in completed stacks {} be traded.",
                                 rules.is_on(Rule::trade_completed) ? "may" : "may not")),
          ruling("Once the deck is empty, turns start without a card, and there is no DRAW."),
          switchable(rules, Rule::final_turns,
                     final_turns
                         ? fmt::format("The game ends when the deck is empty and every stack is complete, or "
                                       "at the latest when each player has had {} after the deck runs out.",
                                       counted(*final_turns, "full turn"))
                         : "The game ends when the deck is empty and every stack is complete."),
          ruling("Unless a house rule limits the final turns, the players may agree to stop and score once "
                 "the deck is empty."),
      }};
  const Section scoring{"Scoring",
                        {
                            printed("A completed stack scores 1 for each card, and an unfinished one "
                                    "nothing. An artifact scores 1."),
                            printed(fmt::format("Completing all of a role's stacks adds {}, and holding its "
                                                "artifact adds {}. The most points win.",
                                                points_for_role_stacks, points_for_role_artifact)),
                            ruling("Players with equal scores share the win."),
                        }};
  return {playing, scoring};
}

}  // namespace steward::rulebook
