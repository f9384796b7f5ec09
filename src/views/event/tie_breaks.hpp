#pragma once

#include "tournament/ranking/standings.hpp"
#include "views/view.hpp"

namespace steward::views {

// The arithmetic behind one player's line of the standings.
struct TieBreaks {
  tournament::Event event;
  tournament::Standing standing;
  tournament::Working working;
};

std::string render(const TieBreaks& tie_breaks, const AsText&);
void render(const TieBreaks& tie_breaks, const AsJson& out);

}  // namespace steward::views
