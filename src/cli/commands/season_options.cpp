#include "cli/commands/season_options.hpp"

#include <tuple>

#include "app/event/season.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "cli/commands/event_options.hpp"

namespace steward::cli {
namespace {

constexpr Texts patterns{"--events", "PATTERN",
                         "Count only the events whose names fit this pattern, where * stands for any text"};
constexpr Number best_events{best_players.name, 1, 9999,
                             "Count only each player's best N events. Default: all"};
constexpr Number best_of_group{"--best-players", 1, limits::players,
                               "With --by group, count only each group's best N players. Default: all"};
constexpr Text points{
    "--points", "RULE",
    "How an event earns season points. `ahead` gives 1 point for playing and 1 for each player who finished "
    "lower. `matches` gives the player's match points. A list such as 10,8,6,5,1 gives points by place, and "
    "the last number goes to everyone else. Default: ahead"};
constexpr Text title{"--title", "NAME", "The name of the season"};
constexpr Choice game{"--game", "GAME", events::event_games,
                      "Count the events of this game. Default: revival"};

}  // namespace

bool is_by_group(const Call& call) {
  return call.get(by_option) == RankBy::group;
}

bool wants_groups_of_event(const Call& call) {
  if (call.has(best_players) && !is_by_group(call)) throw call.usage_error("--best goes with --by group");
  return is_by_group(call);
}

views::GroupTable groups_of_event(const Call& call) {
  return views::group_table(app::standings_of(app::read_event(scope_of(call)), selection_of(call)),
                            call.get(best_players));
}

std::vector<Parameter> season_scoring_parameters() {
  return {points, best_events, patterns, since, until};
}

std::vector<Parameter> season_parameters() {
  return joined(season_scoring_parameters(),
                {one_division, game, by_option, best_of_group, title, names_option});
}

void use_stored_season_options(Call& call) {
  const bool has_best_of_group = call.has(best_of_group);
  const app::SeasonOptions stored = app::stored_season_options(call.workspace());
  for (const Parameter& option : season_parameters()) {
    if (const auto values = stored.find(std::string(option.name)); values != stored.end())
      call.set_default(option, values->second);
  }
  if (has_best_of_group && !is_by_group(call)) throw call.usage_error("--best-players goes with --by group");
}

tournament::SeasonTerms season_terms(const Call& call) {
  // These are read only so that `season set` refuses a wrong value.
  std::ignore = std::tuple(is_by_group(call), call.get(best_of_group), names_of(call));
  return {
      call.get(game).value_or(events::EventGame::revival),
      call.get(patterns),
      period_of(call),
      call.get(one_division),
      call.get(best_events),
      call.has(title) ? std::optional(checked_name(*call.get(title), "the season's title")) : std::nullopt,
      tournament::SeasonPoints::parse(call.get(points).value_or("ahead"))};
}

tournament::Season season_in_full(const Call& call) {
  return app::season_of(call.workspace(), season_terms(call));
}

tournament::Season season_of(const Call& call) {
  tournament::Season season = season_in_full(call);
  shorten_names(season, names_of(call));
  return season;
}

views::GroupTable groups_of_season(const Call& call) {
  return views::group_table(season_of(call), call.get(best_of_group));
}

}  // namespace steward::cli
