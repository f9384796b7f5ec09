// Where the matches of any bracket go on paper.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "tournament/stages/bracket/stage.hpp"

namespace steward::views {

struct BracketLayout {
  static constexpr int columns_on_a_page = 4;

  // What is drawn of a node. A bye that was known from the start is not, so a feed may come from further
  // back.
  struct Box {
    int number = 0;  // in the order of play; 0 if it is not drawn
    std::array<std::optional<tournament::bracket::Feed>, 2> feeds;
    std::optional<int> winner_to;  // a node
    std::optional<int> loser_to;
    int column = 0;
    double row = 0;
    bool has_line = false;  // to where the winner goes
  };

  // A run of trees of one part, under one heading.
  struct Figure {
    std::vector<int> nodes;
    int rows = 0;
  };

  std::vector<Box> boxes;  // for each node
  std::vector<std::vector<Figure>> pages;
};

BracketLayout lay_out(const tournament::bracket::Outline& outline);

}  // namespace steward::views
