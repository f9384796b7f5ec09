// Options and helpers for the commands that rank groups or a season, on the screen and on paper.
#pragma once

#include "app/event/overview.hpp"
#include "cli/call.hpp"
#include "views/event/group_table.hpp"

namespace steward::cli {

enum class RankBy { player, group };
inline constexpr auto rank_by = keywords<RankBy>("player", "group");
inline constexpr Choice by_option{
    "--by", "WHAT", rank_by,
    "Rank the players, or their groups, such as churches or schools. Default: player"};
inline constexpr Number best_players{"--best", 1, limits::players,
                                     "With --by group, count only each group's best N players. Default: all"};

bool is_by_group(const Call& call);
// Returns whether --by group was given for one event. Throws if --best was given without it, because for one
// event --best has no other meaning.
bool wants_groups_of_event(const Call& call);
// Returns the group standings of one event.
views::GroupTable groups_of_event(const Call& call);

// Returns the options that decide a season's points, and then all of the options of `season`.
std::vector<Parameter> season_scoring_parameters();
std::vector<Parameter> season_parameters();
// Gives the call the options that `season set` has stored, where the command line has none of its own. Every
// command that uses the season starts with this.
void use_stored_season_options(Call& call);
tournament::SeasonTerms season_terms(const Call& call);
tournament::Season season_in_full(const Call& call);
// Returns the season, with the players' names shortened as --names asks.
tournament::Season season_of(const Call& call);
views::GroupTable groups_of_season(const Call& call);

}  // namespace steward::cli
