#include <fmt/format.h>

#include "rules/commission/active_effects.hpp"
#include "rules/commission/outreach.hpp"
#include "rules/commission/referee.hpp"
#include "rules/commission/setup.hpp"
#include "rules/rulebook/chapters.hpp"

namespace steward::rulebook {
namespace {

using namespace commission;

std::string location_side(std::string_view side) {
  if (side == "auto")
    return "Locations show the Standard side in a solo or learning game, and otherwise the Challenge side.";
  return fmt::format("Locations show the {} side.", side == "standard" ? "Standard" : "Challenge");
}

Section setting_up(const HouseRules& rules) {
  return {"Setting up",
          {
              printed(fmt::format("The Event Deck is {0} Early Days cards, taken from {1} good and {1} bad "
                                  "ones, on top of {1} good and {1} bad Later Years cards.",
                                  early_rounds, events_of_each_kind)),
              printed(fmt::format(
                  "A church starts with a Location, a Named Person as Leader, {} Ready members, {} "
                  "Activity in hand, {} "
                  "face-down Trouble and {} Spirit.",
                  starting_members, starting_activities, starting_troubles, starting_spirit)),
              printed(fmt::format("The World Deck has {} People and {} Activities for each player.",
                                  world_people_each, world_activities_each)),
              printed("The Blessings and the Troubles are each shuffled into one shared deck. Cards that are "
                      "left over go back in the box unseen."),
              printed("For an easier game, leave out the Events, use the Standard side of the Locations, or "
                      "take turns at Actions. The Challenge side makes it harder."),
              ruling("Named People are never in the World Deck. The number of players is limited by the "
                     "cards available, after any mature ones are removed."),
              switchable(rules, Rule::learning_game,
                         rules.is_on(Rule::learning_game)
                             ? "Every game is set up as the learning game, without Events."
                             : "Beginners may play the learning game, without Events."),
              switchable(rules, Rule::mature_cards,
                         rules.is_on(Rule::mature_cards) ? "The cards for mature audiences may be taken out."
                                                         : "The cards for mature audiences are taken out."),
              switchable(rules, Rule::location_side, location_side(rules.text(Rule::location_side))),
          }};
}

Section cards() {
  return {
      "The cards",
      {
          printed(
              "People have Faith, Wisdom, Resistance, a Recovery Cost and a Talent. Named People start as "
              "Leaders. A Location gives its church an ability."),
          printed("An Activity is played from the hand at any time, and costs no Action."),
          printed(
              "There are three kinds of Blessing, all free. An Intervention acts on every church as it is "
              "drawn. A Gifting is given to a member as it is drawn, and works each time that member is "
              "used. A Miracle is held, and played on one church at any time."),
          printed("When the Trouble Deck runs out, reshuffle its discards."),
          ruling("When the Blessing Deck runs out, reshuffle its discards."),
      }};
}

Section a_round(const HouseRules& rules) {
  const auto cap = rules.number(Rule::max_spirit);
  return {
      "A round",
      {
          printed(fmt::format("There are {} rounds, each with an Event phase, an Actions phase and a "
                              "Troubles phase. Everyone may play at the same time.",
                              rounds_in_a_game)),
          ruling("A game without Events is just as long."),
          printed("Event phase: turn up an Event. It affects every church at once, for this round. It "
                  "ignores anyone who is waiting to join."),
          printed("Event phase, next: Leaders recover one step. A church with no Leader may appoint a "
                  "member, without turning the card. Then members recover one step, if their Recovery Costs "
                  "add up to no more than the church's Spirit. Last, Newcomers join as Ready members."),
          printed(
              fmt::format("Actions phase: a player has {} Actions. Cards can raise that to {}, not counting "
                          "Bonus Actions.",
                          default_actions, action_limit)),
          printed("To use a Talent, Commission or Exhaust its member. This costs no Action. Unless the card "
                  "says so, that member does not take part in an Action as well."),
          printed(fmt::format(
              "Troubles phase: each face-down Trouble costs {} Spirit, face-up ones take effect in "
              "any order, and a new one is drawn face down.",
              spirit_per_hidden_trouble)),
          switchable(rules, Rule::max_spirit,
                     cap ? fmt::format("Spirit never rises above {}.", *cap) : "Spirit has no upper limit."),
          printed("Everyone wins if the World Deck is empty at the end of a round. Everyone loses as soon as "
                  "a church's Spirit falls to 0, or if the Events run out first."),
          ruling(
              "After each Troubles phase, check for a win first, and then whether the rounds have run out."),
      }};
}

Section actions() {
  return {
      "Actions",
      {
          printed(
              fmt::format("Outreach, Discernment, Intercession and Prayer each Commission a team of up to {} "
                          "members.",
                          default_team)),
          printed(fmt::format("Outreach turns up 1 to {} World cards, and wins them if the team's Faith is "
                              "at least their total Resistance. Activities have no Resistance. Every {} "
                              "Resistance brings a face-down Trouble.",
                              most_revealed, resistance_per_trouble)),
          printed("After a failed Outreach, all of those cards are shuffled back into the World Deck."),
          printed(
              "Activities that are won go to the hand. People that are won are Newcomers, who wait for the "
              "next Event phase."),
          printed(fmt::format(
              "Discernment turns up one Trouble for every {} Wisdom. A Trouble acts once a round, when it is "
              "turned up or in the Troubles phase. It acts again in later rounds unless it says otherwise.",
              wisdom_per_trouble)),
          ruling("Only a successful Outreach brings Troubles. In Outreach and Discernment, round the number "
                 "of Troubles down."),
          printed(
              "Intercession discards the church's face-up Troubles, up to the team's total of either Faith "
              "or Wisdom, never both."),
          printed("Prayer gives any one church 1 Spirit, and a Spirit or a Blessing for each further member. "
                  "That church says how many Blessings before it draws."),
          printed(fmt::format(
              "Recovery turns members back one step each, if their Recovery Costs add up to {} or less.",
              recovery_budget)),
          printed(fmt::format("Send is free, once a round. It moves up to {} Ready members, with their "
                              "Giftings, to another church. Activities may take the place of all but one. "
                              "They join next round, or at once if either church spends an Action.",
                              default_team)),
      }};
}

Section appendix() {
  return {
      "Appendix",
      {
          printed("The Golden Rule: a card overrides the rules, but never raises the limit on Actions."),
          printed("When cards conflict, the earlier in this list wins: Blessings, Activities, Troubles, "
                  "Events, Locations, People."),
          printed("Where an effect fits several targets equally, the player picks. Blessings are read in "
                  "the players' favour."),
          printed("A Talent that names an Action works when its member takes part in that Action."),
          printed("A change to Resistance in an Outreach also counts when working out its Troubles, but "
                  "cannot take the total below 1."),
          printed("A Trouble that is attached to a member is discarded if they die or return to the World."),
          printed("Members who are killed go to the church's discards, and stay dead unless a card brings "
                  "them back."),
          printed("Nothing is hidden between the players, and they may talk freely."),
      }};
}

Section glossary() {
  return {
      "Glossary",
      {
          printed("A member is Ready when upright, Commissioned after a quarter turn clockwise, and "
                  "Exhausted after a half turn. Only a Ready member can be Commissioned or Exhausted. A step "
                  "is a quarter turn."),
          printed("Encourage turns one member back a step, and Make Ready turns one all the way back. The "
                  "card shows the highest Recovery Cost that it works on."),
          printed("A Leader is a member too. Some Named People are Apostles, whose Talents often affect "
                  "other churches. A person's Ethnicity is Jewish or Gentile."),
          printed("An Immediate Trouble acts at once. Unless it says otherwise, only a Blessing or another "
                  "Immediate card stops it."),
      }};
}

}  // namespace

Sections commission_sections(const HouseRules& rules) {
  return {setting_up(rules), cards(), a_round(rules), actions(), appendix(), glossary()};
}

}  // namespace steward::rulebook
