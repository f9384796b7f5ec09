// Lists the games played in an event, one to a row. Each of the four card games has its own columns.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "rules/commission/setup.hpp"
#include "tournament/event/attachments.hpp"
#include "views/columns.hpp"

namespace steward::views {

// One played game. In a log, each game has its own number; in a tournament, a game has its round's number.
struct ListedGame {
  const tournament::Event* event;
  const tournament::Round* round;
  const tournament::Match* match;
  tournament::RecordedDeal deal;
  std::optional<int> rank;  // among the tables that had this deal, if there are several

  events::TableResult result() const {
    return match->result ? match->result->as_table() : events::TableResult();
  }
  std::vector<std::string> names() const;
  std::optional<std::string> date() const;
  // Empty for a game of a log that came from a spreadsheet, which does not say how it was set up.
  std::optional<commission::Setup> setup() const;
};

ListedGame listed_game(const tournament::Event& event, const tournament::Deals& deals,
                       tournament::MatchId id);

// Returns the games that have a result, and in a log of SAINTS also those that are only set up. In The Great
// Commission, the tables that shared a deal come together, best first.
std::vector<ListedGame> games_in(const tournament::Event& event, const tournament::Deals& deals);

// The columns in which one of the four card games lists its played games. `on_screen` names those shown as
// text, and `extend` adds nested members to the JSON.
struct GameLayout {
  Columns<ListedGame> columns;
  std::vector<std::string> on_screen;
  std::function<void(Json&, const ListedGame&)> extend = [](Json&, const ListedGame&) {};
};

GameLayout layout_of(events::EventGame which);

// Returns a title with everything that distinguishes one deal of The Great Commission from another.
std::string deal_title(const ListedGame& game);

}  // namespace steward::views
