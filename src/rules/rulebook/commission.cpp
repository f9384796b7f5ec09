#include <fmt/format.h>

#include "rules/commission/forces.hpp"
#include "rules/commission/outreach.hpp"
#include "rules/commission/referee.hpp"
#include "rules/commission/setup.hpp"
#include "rules/rulebook/chapters.hpp"

namespace steward::rulebook {
namespace {

using namespace commission;
using fmt::format;

std::string location_side(std::string_view side) {
  if (side == "auto")
    return "Locations show the Standard side in a solo or learning game, and otherwise the Challenge side.";
  return format("Locations show the {} side.", side == "standard" ? "Standard" : "Challenge");
}

Section setting_up(const HouseRules& rules) {
  return {"Setting up",
          {
              printed(format("The Event Deck is {0} Early Days, out of {1} good and {1} bad, on top of {1} "
                             "good and {1} bad Later Years.",
                             early_rounds, events_of_each_kind)),
              printed(format("A church starts with a Named Person as Leader, {} members, {} Activity, {} "
                             "face-down Trouble and {} Spirit.",
                             starting_members, starting_activities, starting_troubles, starting_spirit)),
              printed(format("The World Deck has {} People and {} Activities for each player.",
                             world_people_each, world_activities_each)),
              ruling("Named People are never in the World Deck. The cards left, after any mature ones are "
                     "removed, decide how many can play."),
              switchable(rules, Rule::learning_game,
                         rules.is_on(Rule::learning_game)
                             ? "Every set-up is for the learning game, without Events."
                             : "Newcomers may play the learning game, without Events."),
              switchable(rules, Rule::mature_cards,
                         rules.is_on(Rule::mature_cards) ? "The cards for mature audiences may be taken out."
                                                         : "The cards for mature audiences are taken out."),
              switchable(rules, Rule::location_side, location_side(rules.text(Rule::location_side))),
          }};
}

Section playing(const HouseRules& rules) {
  const auto cap = rules.number(Rule::max_spirit);
  return {"Playing",
          {
              printed(format(
                  "There are {} rounds, each with an Event phase, an Actions phase and a Troubles phase.",
                  rounds_in_a_game)),
              ruling("A game without Events is just as long."),
              printed(format("A player has {} Actions in a round. Cards can raise that to {}, not counting "
                             "Bonus Actions. A team is up to {} members.",
                             default_actions, action_limit, default_team)),
              printed(format("Outreach turns up 1 to {} World cards, and wins them if the team's Faith "
                             "reaches their Resistance. Every {} Resistance brings a Trouble.",
                             most_revealed, resistance_per_trouble)),
              printed(format("Discernment turns up one Trouble for every {} Wisdom. Intercession defeats "
                             "face-up Troubles with either Faith or Wisdom.",
                             wisdom_per_trouble)),
              ruling("Only a successful Outreach brings Troubles. That count and Discernment round down."),
              printed(format("Prayer gives a church 1 Spirit, and a Spirit or a Blessing for each further "
                             "member. Recovery turns back members that cost up to {} in all.",
                             recovery_budget)),
              printed("Once in a round a player may Send Ready members to another church. They join next "
                      "round, or at once if either church spends an Action."),
              printed(format("In the Troubles phase each face-down Trouble costs {} Spirit, face-up ones "
                             "take effect, and a new one is drawn.",
                             spirit_per_hidden_trouble)),
              switchable(rules, Rule::max_spirit,
                         cap ? format("Spirit never rises above {}.", *cap) : "Spirit has no upper limit."),
              ruling("An empty Blessing Deck is made again from its discards."),
              printed("All win by emptying the World Deck. All lose if a church's Spirit falls to 0, or time "
                      "runs out."),
              ruling("Spirit 0 loses at once. After each Troubles phase the win is checked first, and then "
                     "the time."),
          }};
}

}  // namespace

Sections commission_sections(const HouseRules& rules) {
  return {setting_up(rules), playing(rules)};
}

}  // namespace steward::rulebook
