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
  return {printed(fmt::format("Basic: {}, with all of its Power-Ups. The rest are Partners and Resources.",
                              quotas_of(Format::basic))),
          ruling("Basic allows no card that only the Competitive rules bring in, and so no Silver or Gold "
                 "Character.")};
}

Statements competitive_decks(const HouseRules& rules) {
  const DeckRules deck(rules);
  return {
      printed(fmt::format("Competitive: {}. The rest are Boosters, Power-Ups, and Versatile, Disaster and "
                          "Resource cards. Field Events are a separate stack.",
                          quotas_of(Format::competitive))),
      ruling(fmt::format("{} Actions are main: any Super Actions, then the highest values, with equal values "
                         "taken in the player's favour. The others are low-value.",
                         main_action_places(Format::competitive))),
      switchable(rules, Rule::low_value_max,
                 deck.low_value_max
                     ? fmt::format("A low-value Action's value is at most {}.", *deck.low_value_max)
                     : "There is no cap on a low-value Action's value."),
      ruling("Only main Actions need their Power-Ups, and one copy serves them all."),
      switchable(rules, Rule::boosters,
                 deck.boosters_required ? "A deck holds a Booster for each Character that has one."
                                        : "A Character without its Booster only earns the deck a warning."),
      ruling("One Booster serves every Character that it lists, and a banned Booster is not needed."),
      switchable(rules, Rule::field_events,
                 deck.field_events_required ? "A list must name some Field Events."
                                            : "A list need not name its Field Events.")};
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
                                           : "Any other card may be there any number of times."));
  all.push_back(
      switchable(rules, Rule::legal_sets,
                 deck.legal_sets
                     ? fmt::format("Cards must have been printed in one of these sets: {}.", *deck.legal_sets)
                     : "Players build from the cards that they own, of any set."));
  all.push_back(
      ruling("A reprint is the same card. A catalog may ban or limit a card, for a time or a format."));
  return {"Decks", std::move(all)};
}

Section game(const HouseRules& rules) {
  return {
      "A game",
      {
          printed("The players hand each other a Location, a new one for each game, and play on the one they "
                  "were handed."),
          printed("Both play each step at once: Location, Character, Partner, Action, Power-Ups, Resources."),
          ruling("Nothing is drawn: the whole deck is at hand."),
          printed(
              fmt::format("The top row is the Character's value. One Partner may be played, if the Location "
                          "lists it. It doubles the top row, after "
                          "adding {} if the Character lists it too.",
                          listed_partner_points)),
          printed(
              fmt::format("The bottom row is the Action's value, and {} for each Power-Up that it lists. The "
                          "two rows add up to the player's Impact.",
                          power_up_points)),
          ruling(
              "A second copy of a Power-Up adds nothing. Impact is never below 0, and none is carried over."),
          printed(
              "Impact buys the Resources that the Location lists, with cards from the player's own deck."),
          ruling("A Resource costs its value, and is bought at most once. A player may buy fewer than they "
                 "can afford."),
          switchable(rules, Rule::winner_by,
                     winner_by(rules) == WinnerBy::count
                         ? "More Resources win the game; if level, the higher combined value."
                         : "The higher combined value of Resources wins the game; if level, more Resources."),
          printed("If those tie, the higher Impact earned wins."),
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
          printed(
              fmt::format("The Field Events of both players, {} or more if they can, are shuffled into one "
                          "stack for the match. One is turned up before each game, and holds for both "
                          "players. Their owners take them back afterwards.",
                          recommended_field_events)),
          ruling("A Field Event ends with its game. It may change Impact, a Resource type's cost, or the "
                 "value of Characters, Actions or Power-Ups, or bar a type of card. A judge applies any "
                 "other text as an adjustment."),
          printed(fmt::format("A Booster adds {} to a Character that it lists.", booster_points)),
          ruling("A Character takes one Booster, which counts before the doubling."),
          printed("A Champion or Legend takes the Partner's place on a Location that it lists, and adds "
                  "its bonus of 5 or 10 before the doubling."),
          printed(fmt::format("A Super Action is played as an Action, and lists {} Power-Ups.",
                              power_ups_per_super_action)),
          printed("After the Actions, a Change of Plans replaces the opponent's Action with a low-value "
                  "one, unless a Silver Character protects it."),
          ruling("A player may play one Change of Plans in a game, and gives an Action from their own "
                 "deck. The opponent may add their own Power-Ups that it lists."),
          printed(
              fmt::format("Resources come in {} types. A Versatile card stands for a Resource of its type, "
                          "and no Disaster touches it.",
                          resource_type_count)),
          ruling("It stands for one listed Resource, and costs and counts as that Resource does."),
          printed(fmt::format("After the Resources, a player may play Disasters, at {} Impact each.",
                              disaster_cost)),
          switchable(rules, Rule::disaster_wipes, fmt::format("A Disaster wipes out {}.", wiped)),
          switchable(rules, Rule::hold_back,
                     rules.is_on(Rule::hold_back) ? "A player may buy fewer Resources to pay for Disasters."
                                                  : "Only a player who has bought as many Resources as they "
                                                    "can may play one, from the Impact that is left."),
          ruling(
              "Among the largest purchases, a player may take a cheaper one. Nothing wiped out is refunded."),
          printed("After each game, every card played is discarded, except Power-Ups."),
          ruling("Each card goes to its owner's discards, replaced Actions and wiped Resources too."),
          printed("A player uses at most one Silver or Gold Character in a match. After its game, Gold "
                  "takes back one discard."),
          ruling("That card is for the next game only, and is neither a Location nor the Gold Character "
                 "itself."),
      }};
}

Section match() {
  return {
      "A match",
      {
          printed(fmt::format("A match is {} games, and winning two of them wins it. The rulebook calls a "
                              "game a round, and a match a game.",
                              games_per_match)),
          ruling("It is finished once the games left cannot change its winner, or time is called. With drawn "
                 "games, more wins take the match, and equal wins draw it."),
          ruling("A knockout match needs a winner. If a sheet or an automatic match ends level, total "
                 "Resources decide, then value, then Impact, then a seeded lot."),
      }};
}

}  // namespace

Sections revival_sections(const HouseRules& rules, std::optional<Format> only) {
  if (only == Format::basic) return {decks(rules, only), game(rules), match()};
  return {decks(rules, only), game(rules), competitive(rules), match()};
}

}  // namespace steward::rulebook
