#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "rules/commission/checklist.hpp"
#include "rules/saints/score.hpp"
#include "tournament/event/wording.hpp"
#include "views/json.hpp"
#include "views/print/event_pages.hpp"

namespace steward::views {
namespace {

using namespace tournament;

// The contents of a slip, apart from its heading and its players.
struct Form {
  std::vector<std::string> setup;
  std::vector<std::string> columns;  // the headings of the boxes that each player fills in
  std::vector<std::string> blanks;   // lines to fill in for the whole table
  Json choice;                       // words for each player to circle
};

Form saints_form() {
  using namespace saints;
  return {{fmt::format(
              "Each chooses a role. Shuffle the rest of the deck without the other roles, and deal {} cards "
              "each, face up. Seat 1 starts. Only complete stacks score: a point for each card.",
              cards_dealt)},
          {"Cards in whole stacks", "Artifacts:\n1 each",
           fmt::format("Role's stacks:\n{} if all whole", points_for_role_stacks),
           fmt::format("Role's artifact:\n{} more", points_for_role_artifact), "Total"},
          {"The highest total wins; equal totals share the win.", "All initial: ____________________"},
          Json{{"heading", "Trivia colour: circle one"}, {"words", colours.words}}};
}

Form commission_form(const HouseRules& rules, int players) {
  using namespace commission;
  const Setup setup = setup_for(numbered_players(players), rules);
  const int people = players * world_people_each;
  const int activities = players * world_activities_each;
  return {
      {fmt::format("This table needs {}{}.", and_list(cards_wanted(setup)),
                   setup.mature == Mature::removed ? ", with no mature cards" : ""),
       fmt::format("Each church: a Leader, a Location on its {} side, {} People, {} Activity, {} face-down "
                   "Trouble and {} Spirit.",
                   side_titles[setup.side()], starting_members, starting_activities, starting_troubles,
                   starting_spirit),
       fmt::format("World Deck: {} People and {} Activities, {} cards. ", people, activities,
                   people + activities) +
           (setup.has_events() ? fmt::format("Event Deck: {} Early Days on top of {} Later Years.",
                                             early_rounds, rounds_in_a_game - early_rounds)
                               : fmt::format("No Events: keep a tally of the {} rounds.", rounds_in_a_game))},
      {"Spirit at the end"},
      {"Circle one:   WON   /   LOST", "Ended in round: ____", "Spirit of all: ____",
       "World cards left: ____"}};
}

Form form_for(const Event& event, int players) {
  if (event.game() == events::EventGame::saints) return saints_form();
  if (event.game() == events::EventGame::commission) return commission_form(event.rules, players);
  return {{"Shuffle, and deal the columns: one card in the first, two in the second, and so on. The rest is "
           "the Stock. You win when every card is in the Timeline."},
          {"Cards in the Timeline"},
          {"Circle one:   WON   /   NOT WON", "Initials: __________"}};
}

}  // namespace

Pages table_slips(const Pairings& pairings) {
  constexpr int line_width = 70;
  constexpr int name_width = 20;
  const Event& event = pairings.event;
  Json all = Json::array();
  for (const RoundId id : pairings.rounds) {
    const std::string title = event.name + ": " + round_title(event, id);
    for (const Match* match : in_table_order(round_at(event, id))) {
      Json players = Json::array();
      for (const std::string& name : names_at(event, *match))
        players.emplace_back(
            Json{{"seat", players.size() + 1}, {"name", name}, {"size", size_class(name, name_width)}});
      const Form form = form_for(event, match->seats.size());
      all.emplace_back(Json{{"table", match->table},
                            {"round", title},
                            {"size", size_class(title, line_width)},
                            {"players", std::move(players)},
                            {"setup", form.setup},
                            {"columns", form.columns},
                            {"blanks", form.blanks},
                            {"choice", form.choice}});
    }
  }
  return {fill("table_slips", {{"slips", std::move(all)}})};
}

}  // namespace steward::views
