// The games of an event, one to a row, with each game's own columns.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "rules/commission/setup.hpp"
#include "tournament/event/attachments.hpp"
#include "views/columns.hpp"

namespace steward::views {

// A game of a log has its own number. In a tournament, the games of a round share the round's.
struct ListedGame {
  const tournament::Event* event;
  const tournament::Round* round;
  const tournament::Match* match;
  tournament::RecordedDeal deal;
  std::optional<int> rank;  // Among the tables that had this deal, if there are several.

  events::TableResult result() const {
    return match->result ? match->result->as_table() : events::TableResult();
  }
  std::vector<std::string> names() const;
  std::optional<std::string> date() const;
  commission::Setup setup() const;
};

ListedGame listed_game(const tournament::Event& event, const tournament::Deals& deals,
                       tournament::MatchId id);

// Returns the games that have a result, and in a log of SAINTS also those that are only set up. In The Great
// Commission, the tables that shared a deal come together, best first.
std::vector<ListedGame> games_in(const tournament::Event& event, const tournament::Deals& deals);

// How one of the four games lists its games.
struct GameLayout {
  Columns<ListedGame> columns;
  std::vector<std::string> on_screen;
  std::function<void(Json&, const ListedGame&)> extend = [](Json&, const ListedGame&) {};
};

GameLayout layout_of(events::EventGame which);

// Says all that tells one deal of The Great Commission from another.
std::string deal_title(const ListedGame& game);

}  // namespace steward::views
