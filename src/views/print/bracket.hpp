// A bracket as pictures, which the printed pages and the board share.
#pragma once

#include <vector>

#include "views/print/bracket_layout.hpp"
#include "views/print/html.hpp"

namespace steward::views {

// As much of a bracket as one page or screen holds. Its size on the page is left to the style sheet.
struct BracketPicture {
  Html html;
  int columns = 0;
  double rows = 0;
  bool is_live = false;  // It has a match that is being played, or is to be paired next.
};

// Returns no pictures until the division's bracket has begun.
std::vector<BracketPicture> bracket_pictures(const tournament::Event& event, tournament::DivisionId division,
                                             BracketRoom room);

}  // namespace steward::views
