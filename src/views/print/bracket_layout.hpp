// Where the matches of a bracket go on pages or screens, for any kind of bracket.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "tournament/stages/bracket/stage.hpp"

namespace steward::views {

// How much of a bracket one page holds. A match takes one column and one row.
struct BracketRoom {
  int columns = 0;
  double rows = 0;
  // If set, only this many of the last steps of each part are drawn, and no consolation.
  std::optional<int> last_steps;
};

struct BracketLayout {
  // The box drawn for one node of the bracket. A bye that was known from the start is not drawn, so a feed
  // may come from an earlier round than the previous one.
  struct Box {
    int number = 0;  // in the order of play; 0 for a bye that is not drawn
    std::array<std::optional<tournament::bracket::Feed>, 2> feeds;
    std::optional<int> winner_to;  // the node that the winner goes to
    std::optional<int> loser_to;
    int column = 0;
    double row = 0;
    bool has_line = false;  // a line is drawn to the winner's next match
  };

  // Consecutive trees of matches from one part of the bracket, drawn under one heading.
  struct Figure {
    std::vector<int> nodes;
    int columns = 0;
    double rows = 0;
  };

  std::vector<Box> boxes;  // one for each node
  std::vector<std::vector<Figure>> pages;
};

// The rows that the heading of a figure takes.
inline constexpr double rows_for_a_heading = 0.4;

BracketLayout lay_out(const tournament::bracket::Outline& outline, BracketRoom room);

}  // namespace steward::views
