#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "rules/revival/deck_rules.hpp"
#include "rules/revival/terms.hpp"
#include "rules/rulebook/chapters.hpp"

namespace steward::rulebook {
namespace {

using namespace revival;

// Returns the format's quotas in words, such as "3 Locations; 1 to 3 Characters; 1 Action".
std::string quotas_of(Format played) {
  std::vector<std::string> counts;
  for (const Quota& quota : quotas(played)) {
    const std::string most = counted(quota.most, quota.singular, quota.plural);
    if (quota.least == quota.most) {
      counts.push_back(most);
    } else {
      counts.push_back(quota.least == 0 ? "up to " + most : fmt::format("{} to {}", quota.least, most));
    }
  }
  return join(counts, "; ");
}

using Statements = std::vector<Statement>;

Statements basic_decks() {
  return {
      printed(fmt::format("Basic: {}, with all of its Power-Ups. The rest are Partners and Resources.",
                          quotas_of(Format::basic))),
      ruling(
          "Basic allows none of the cards that the Competitive rules add, so no Silver or Gold Character.")};
}

Statements competitive_decks(const HouseRules& rules) {
  const DeckRules deck(rules);
  return {
      printed(fmt::format("Competitive: {}. The rest are Boosters, Power-Ups, and Versatile, Disaster and "
                          "Resource cards. Field Events are a separate stack.",
                          quotas_of(Format::competitive))),
      ruling(fmt::format("A deck has {} main Actions: any Super Actions, then those of highest value, with "
                         "ties settled in the player's favour. The others are low-value.",
                         main_action_places(Format::competitive))),
      switchable(rules, Rule::low_value_max,
                 deck.low_value_max
                     ? fmt::format("A low-value Action's value is at most {}.", *deck.low_value_max)
                     : "A low-value Action may have any value."),
      ruling("Only main Actions need their Power-Ups in the deck, and one copy of each is enough."),
      switchable(rules, Rule::boosters,
                 deck.boosters_required
                     ? "A deck must hold a Booster for each Character that has one."
                     : "A deck that lacks a Character's Booster is legal, but gets a warning."),
      ruling("One Booster covers every Character that it lists. A banned Booster is not needed."),
      switchable(rules, Rule::field_events,
                 deck.field_events_required ? "A deck list must name some Field Events."
                                            : "A deck list need not name its Field Events.")};
}

Section decks(const HouseRules& rules, std::optional<Format> only) {
  const DeckRules deck(rules);
  const Format first = only.value_or(Format::basic);
  Statements all{switchable(
      rules, Rule::deck_size,
      fmt::format("A {} deck is exactly {} cards{}.", format_titles[first], deck.size(first),
                  only ? "" : fmt::format(", and a Competitive deck {}", deck.size(Format::competitive))))};
  if (only != Format::competitive) append(all, basic_decks());
  if (only != Format::basic) append(all, competitive_decks(rules));
  all.push_back(ruling("A deck's Locations are all different."));
  all.push_back(switchable(rules, Rule::max_copies,
                           deck.max_copies ? fmt::format("A deck holds at most {} of any card.",
                                                         counted(*deck.max_copies, "copy", "copies"))
                                           : "A deck may hold any number of copies of other cards."));
  all.push_back(
      switchable(rules, Rule::legal_sets,
                 deck.legal_sets
                     ? fmt::format("Cards must have been printed in one of these sets: {}.", *deck.legal_sets)
                     : "Players build from the cards that they own, of any set."));
  all.push_back(ruling(
      "A reprint counts as the same card. A catalog may ban or limit a card, for a time or in one format."));
  return {"Decks", std::move(all)};
}

Section game(const HouseRules& rules) {
  return {
      "A game",
      {
          printed("The players hand each other a Location, a new one for each game, and play on the one they "
                  "were handed."),
          printed("Both play each step at the same time: Location, Character, Partner, Action, Power-Ups, "
                  "Resources."),
          ruling("No cards are drawn: players choose from their whole deck."),
          printed(
              fmt::format("The top row is the Character's value. One Partner may be played, if the Location "
                          "lists it. It doubles the top row, after "
                          "adding {} if the Character lists it too.",
                          listed_partner_points)),
          printed(fmt::format("The bottom row is the Action's value, plus {} for each Power-Up played that "
                              "it lists. The two rows add up to the player's Impact.",
                              power_up_points)),
          ruling(
              "A second copy of a Power-Up adds nothing. Impact is never below 0, and none is carried over."),
          printed(
              "Impact buys the Resources that the Location lists, with cards from the player's own deck."),
          ruling("A Resource costs its value, and is bought at most once. A player may buy fewer than they "
                 "can afford."),
          switchable(
              rules, Rule::winner_by,
              winner_by(rules) == WinnerBy::count
                  ? "The player with more Resources wins the game. In a tie, the higher combined value wins."
                  : "The higher combined value of Resources wins the game. In a tie, the player with more "
                    "Resources wins."),
          printed("If number and value are both tied, the player who earned more Impact wins."),
          ruling("If that is a tie too, the game is drawn."),
          printed("Each game ends with a handshake, and a short prayer for both Locations. Then the mats are "
                  "cleared, and each Location goes back to its owner."),
      }};
}

Section competitive(const HouseRules& rules) {
  const char* wiped =
      disaster_wipes(rules) == DisasterWipes::all
          ? "all of the opponent's Resources of its type"
          : "one of the opponent's Resources of its type, the most valuable unless its player names another";
  return {
      "Competitive games",
      {
          printed(fmt::format("Both players' Field Events, {} or more if possible, are shuffled into one "
                              "stack for the match. One is turned up before each game, and applies to both "
                              "players. Their owners take them back afterwards.",
                              recommended_field_events)),
          ruling("A Field Event lasts for one game. It may change Impact, a Resource type's cost, or the "
                 "value of Characters, Actions or Power-Ups, or forbid a type of card. For any other effect, "
                 "a judge adjusts the Impact."),
          printed(fmt::format("A Booster adds {} to a Character that it lists.", booster_points)),
          ruling("A Character takes one Booster, which counts before the doubling."),
          printed("A Champion or Legend takes the Partner's place on a Location that it lists, and adds "
                  "its bonus of 5 or 10 before the doubling."),
          printed(fmt::format("A Super Action is played as an Action, and lists {} Power-Ups.",
                              power_ups_per_super_action)),
          printed("After the Actions, a Change of Plans replaces the opponent's Action with a low-value "
                  "one, unless a Silver Character protects it."),
          ruling("A player may play one Change of Plans in a game, and gives an Action from their own deck. "
                 "The opponent may add their own Power-Ups that the new Action lists."),
          printed(fmt::format("Resources come in {} types. A Versatile card stands for a Resource of its "
                              "type, and is safe from Disasters.",
                              resource_type_count)),
          ruling("A Versatile card replaces one Resource that the Location lists, and costs and counts the "
                 "same."),
          printed(fmt::format("After the Resources, a player may play Disasters, at {} Impact each.",
                              disaster_cost)),
          switchable(rules, Rule::disaster_wipes, fmt::format("A Disaster wipes out {}.", wiped)),
          switchable(rules, Rule::hold_back,
                     rules.is_on(Rule::hold_back) ? "A player may buy fewer Resources to pay for Disasters."
                                                  : "A player must first buy as many Resources as they can, "
                                                    "and pays for Disasters with the Impact that is left."),
          ruling("Of the ways to buy the most Resources, a player may choose a cheaper one. Nothing wiped "
                 "out is refunded."),
          printed("After each game, every card played is discarded, except Power-Ups."),
          ruling("Each card goes to its owner's discards, even a replaced Action or a wiped-out Resource."),
          printed("A player uses at most one Silver or Gold Character in a match. After a game with a Gold "
                  "one, its player takes back one discard."),
          ruling(
              "That card is for the next game only. It cannot be a Location or the Gold Character itself."),
      }};
}

Section match() {
  return {
      "A match",
      {
          printed(fmt::format("A match is {} games, and winning two of them wins it. The rulebook calls a "
                              "game a round, and a match a game.",
                              games_per_match)),
          ruling("A match ends once the games left cannot change its winner, or time is called. If games are "
                 "drawn, the player with more wins takes the match, and equal wins make it a draw."),
          ruling("A knockout match needs a winner. If a match sheet or a simulated match ends in a tie, "
                 "total Resources decide, then value, then Impact, then a random draw."),
      }};
}

}  // namespace

Sections revival_sections(const HouseRules& rules, std::optional<Format> only) {
  if (only == Format::basic) return {decks(rules, only), game(rules), match()};
  return {decks(rules, only), game(rules), competitive(rules), match()};
}

}  // namespace steward::rulebook
