#include "cli/commands/season_options.hpp"

#include "base/names.hpp"
#include "cli/commands/event_options.hpp"

namespace steward::cli {
namespace {

constexpr Texts patterns{"--events", "PATTERN", "Only events with such a name; * stands for any text"};
constexpr Number best_events{best_players.name, 1, 9999, "Count each player's best N events"};
constexpr Number best_of_group{"--best-players", 1, limits::players,
                               "With --by group: count each group's best N players"};
constexpr Text title{"--title", "NAME", "What the season is called"};
constexpr Choice game{"--game", "GAME", events::event_games, "The events of this game; else revival"};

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

std::vector<Parameter> season_parameters() {
  return {best_events, patterns,  since,         until, one_division,
          game,        by_option, best_of_group, title, names_option};
}

tournament::Season season_in_full(const Call& call) {
  if (call.has(best_of_group) && !is_by_group(call))
    throw call.usage_error("--best-players goes with --by group");
  return app::season_of(
      call.workspace(),
      {call.get(game).value_or(events::EventGame::revival), call.get(patterns), period_of(call),
       call.get(one_division), call.get(best_events),
       call.has(title) ? std::optional(checked_name(*call.get(title), "the season's title")) : std::nullopt});
}

tournament::Season season_of(const Call& call) {
  tournament::Season season = season_in_full(call);
  season.shorten_names(names_of(call));
  return season;
}

views::GroupTable groups_of_season(const Call& call) {
  return views::group_table(season_of(call), call.get(best_of_group));
}

}  // namespace steward::cli
