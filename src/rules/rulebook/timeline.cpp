#include <fmt/format.h>

#include "base/prose.hpp"
#include "rules/rulebook/chapters.hpp"

namespace steward::rulebook {
namespace {

Section dealing(const HouseRules& rules) {
  const auto columns = rules.number(Rule::columns);
  return {"Setting up",
          {
              switchable(rules, Rule::sets,
                         rules.is_default(Rule::sets)
                             ? "Every set of cards is in play."
                             : fmt::format("The sets in play are {}.", rules.text(Rule::sets))),
              ruling("Roles and artifacts are left out."),
              switchable(rules, Rule::columns,
                         columns ? fmt::format("The Tableau has {}.", counted(*columns, "column"))
                                 : fmt::format("The Tableau has {} columns, or fewer for a small deck.",
                                               describe(Rule::columns).most)),
              printed("The deck is shuffled. The first column gets one card, the second two, and so on. The "
                      "other cards are the Stock, and the Waste starts empty."),
              printed("For a quicker game, use one or two sets and fewer columns. For an easier one, allow "
                      "up to 5 Waste piles, a face-up Tableau, or moves onto the same letter."),
              switchable(rules, Rule::open_tableau,
                         rules.is_on(Rule::open_tableau) ? "The whole Tableau is face up."
                                                         : "Only the top card of each column is face up."),
              switchable(rules, Rule::waste_piles,
                         fmt::format("Drawn cards go to {}.",
                                     counted(rules.number(Rule::waste_piles).value(), "Waste pile"))),
          }};
}

Section playing(const HouseRules& rules) {
  const int redeals = rules.number(Rule::redeals).value();
  return {
      "Playing",
      {
          printed(
              "Only the top card of a pile moves. The game is won when every card is in the Timeline, and "
              "lost when no move is left."),
          printed("The first card of any stack may go to the Timeline, and the others follow it in order."),
          ruling("Each letter has its own row in the Timeline, from card 1 up, and no card leaves it. An "
                 "uncovered Tableau card is turned face up."),
          switchable(rules, Rule::build,
                     fmt::format("A card may go on a Tableau card of {}.",
                                 rules.text(Rule::build) == "next"
                                     ? "the letter just before its own, among those in play"
                                     : "any earlier letter")),
          switchable(rules, Rule::same_letter,
                     fmt::format("A card {} go on a card of its own letter.",
                                 rules.is_on(Rule::same_letter) ? "may also" : "may not")),
          printed("The last card of any stack may go in an empty column."),
          switchable(rules, Rule::draw,
                     rules.text(Rule::draw) == "any-time"
                         ? "A card may be drawn at any time."
                         : "A card is drawn to the Waste only when no move is left."),
          ruling("A move between columns has to be made before drawing only if it turns up a card or empties "
                 "a column."),
          switchable(rules, Rule::redeals,
                     redeals == 0 ? "You may go through the Stock only once."
                                  : fmt::format("You may go through the Stock {} times.", redeals + 1)),
          ruling("Some deals cannot be won. A deal is called unsolvable only if that is proved."),
      }};
}

}  // namespace

Sections timeline_sections(const HouseRules& rules) {
  return {dealing(rules), playing(rules)};
}

}  // namespace steward::rulebook
