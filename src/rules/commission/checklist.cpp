#include "rules/commission/checklist.hpp"

#include <fmt/format.h>

#include "base/prose.hpp"

namespace steward::commission {
namespace {

using Section = ChecklistSection;

Section supply_steps(const Setup& setup) {
  Section section{"Before you start"};
  if (setup.mature == Mature::removed)
    section.steps.emplace_back("Take out the mature cards, which are marked with a blood splatter.");
  if (!setup.has_events()) section.steps.emplace_back("Leave the Event cards in the box.");
  std::vector<std::string> wanted = cards_wanted(setup);
  wanted.push_back(counted(setup.size(), "Spirit Tracker"));
  section.steps.push_back(fmt::format("Check that you have at least {}.", and_list(wanted)));
  return section;
}

Section event_steps() {
  const std::string pairs = fmt::format("{0} good and {0} bad", events_of_each_kind);
  return {
      "Event Deck",
      {"Sort the Events into 4 face-down piles: good and bad Early Days, good and bad Later Years. Shuffle "
       "each pile.",
       fmt::format("Shuffle {} Later Years Events together. They are the bottom of the deck.", pairs),
       fmt::format("Shuffle {} Early Days Events together, and put {} of them on top: {} cards in all. The "
                   "other Events go back in the box, unseen.",
                   pairs, early_rounds, rounds_in_a_game)}};
}

Section world_steps(int players) {
  const int people = players * world_people_each;
  const int activities = players * world_activities_each;
  return {
      "World Deck",
      {"Shuffle the People (without the Named People) as one face-down pile, and the Activities as another.",
       fmt::format("Deal {} People and {} Activity to each player.", starting_members, starting_activities),
       fmt::format("Shuffle {} more People and {} more Activities together: {} cards, face down. The rest of "
                   "both piles goes back in the box, unseen.",
                   people, activities, people + activities)}};
}

std::string choice_step(const Setup& setup, std::optional<std::string> Player::*choice,
                        std::string_view what) {
  std::vector<std::string> chosen;
  for (const Player& player : setup.players) {
    if (player.*choice) chosen.push_back(fmt::format("{} takes {}", player.name, *(player.*choice)));
  }
  if (chosen.empty()) return fmt::format("Draw or choose a {}.", what);
  return fmt::format("{}: {}.{}", what, join(chosen, "; "),
                     chosen.size() < setup.players.size() ? " Everyone else draws one." : "");
}

Section church_steps(const Setup& setup) {
  return {
      "Each player's church",
      {fmt::format("{} {} Take a Spirit Tracker.", choice_step(setup, &Player::leader, "Named Person"),
                   choice_step(setup, &Player::location, "Location")),
       fmt::format("Turn the Location to its {} side.", side_titles[setup.side()]),
       fmt::format("Lay it on the Tracker so that Spirit {} shows.", starting_spirit),
       fmt::format("Lay out your {} People face up and upright: they are Ready members.", starting_members),
       "Put the Named Person in front of them, as Leader.",
       fmt::format("Take {} Trouble and lay it face down before your church, without looking.",
                   starting_troubles),
       "Keep a place free for your discards.", "Hold your Activity in your hand."}};
}

}  // namespace

std::vector<std::string> cards_wanted(const Setup& setup) {
  std::vector<std::string> wanted;
  for (const Need& need : needs(setup)) {
    if (!need.period) wanted.push_back(counted(need.count, card_titles[need.type], card_plurals[need.type]));
  }
  return wanted;
}

std::vector<ChecklistSection> checklist(const Setup& setup) {
  std::vector<Section> sections{supply_steps(setup)};
  if (setup.has_events()) sections.push_back(event_steps());
  sections.push_back(world_steps(setup.size()));
  sections.push_back(
      {"Blessings and Troubles",
       {"Shuffle all the Blessings into one face-down deck.", "Shuffle all the Troubles into another."}});
  sections.push_back(church_steps(setup));
  return sections;
}

}  // namespace steward::commission
