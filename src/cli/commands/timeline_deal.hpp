// The options that choose a game of TIMELINE.
#pragma once

#include <vector>

#include "cli/call.hpp"
#include "views/timeline/setup.hpp"
#include "views/timeline/table.hpp"

namespace steward::cli {

inline constexpr Text timeline_player{"--record", "NAME", "Record the result under this player's name"};

// Both functions append `more` to the parameters that they return.
std::vector<Parameter> timeline_deck_parameters(const std::vector<Parameter>& more);
std::vector<Parameter> timeline_deal_parameters(const std::vector<Parameter>& more);

std::vector<Parameter> timeline_setup_parameters();

views::TimelineSetup timeline_setup(const Call& call);
views::TimelineDeck timeline_deck(Call& call);
views::TimelineDeal timeline_deal(Call& call);

}  // namespace steward::cli
