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
          printed("A turn starts with a card from the deck. Then the player may TAKE, TRADE or DRAW."),
          printed("TAKE wagers a card against an opponent's. That opponent asks a question from the back of "
                  "the wanted card. A right answer wins it, and a wrong one loses the wager. A card in a "
                  "completed stack cannot be taken."),
          ruling("Nor can it be wagered, and with nothing to wager there is no TAKE."),
          printed(
              "DRAW passes the deck's bottom card to the player on the right, who asks a question. A right "
              "answer wins the card, and after a wrong one it goes back underneath."),
          printed("TRADE exchanges any cards that two players agree on, at least one each."),
          switchable(rules, Rule::trade_completed,
                     fmt::format("Cards in completed stacks {} be traded.",
                                 rules.is_on(Rule::trade_completed) ? "may" : "may not")),
          ruling("Once the deck is empty, turns start without a card, and there is no DRAW."),
          switchable(
              rules, Rule::final_turns,
              final_turns
                  ? fmt::format(
                        "The game ends when the deck is empty and every stack is complete, or at the latest "
                        "{} for each player after the deck runs out.",
                        counted(*final_turns, "full turn"))
                  : "The game ends when the deck is empty and every stack is complete."),
          ruling(
              "Unless final turns are set, the players may agree to stop and score once the deck is empty."),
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
