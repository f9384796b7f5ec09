#include "tournament/event/plan.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "rules/event_games.hpp"

namespace steward::tournament {
namespace {

void require(bool holds, const std::string& message, const Message& fix) {
  if (!holds) throw bad_input("bad-plan", message, fix);
}

std::optional<int> at_least(int least, int value) {
  return value < least ? std::nullopt : std::optional(value);
}

// Returns the plan for another game. It keeps only the settings that mean the same in every game.
Plan for_game(const Plan& old, events::EventGame game) {
  if (game == old.game) return old;
  Plan plan{.rounds = old.rounds, .game = game, .first_table = old.first_table};
  if (!plan.is_head_to_head()) plan.system = System::tables;
  return plan;
}

Plan with_tables(const PlanChange& change, Plan plan) {
  const auto refuse_if = [&](bool is_given, const char* what) {
    require(!is_given,
            fmt::format("{} is played at tables, so it has no {}", events::game_titles[plan.game], what),
            "leave that out");
  };
  refuse_if(change.format.has_value(), "deck format");
  refuse_if(change.system.value_or(System::tables) != System::tables, "system of pairing");
  refuse_if(change.cycles > 1 || change.pools > 1, "round robin");
  refuse_if(change.cut_system || change.third_place == true || change.consolation == true, "bracket");
  if (change.rounds) plan.rounds = at_least(1, *change.rounds);
  if (change.cut) plan.cut = at_least(1, *change.cut);
  plan.cut_system = plan.cut ? System::final_table : Plan().cut_system;
  if (change.table_size) plan.table_size = change.table_size;
  return plan;
}

void check_tables(const Plan& plan) {
  const std::string_view title = events::game_titles[plan.game];
  const int fewest = plan.game_traits().fewest_seats;
  const int most = plan.game_traits().most_seats;
  const std::string range = fewest == most ? std::to_string(most) : fmt::format("{} to {}", fewest, most);
  require(plan.seats_at_a_table() >= fewest && plan.seats_at_a_table() <= most,
          fmt::format("a table of {} seats {}, not {}", title, range, plan.seats_at_a_table()),
          "use " + range + ", or leave the size out");
  require(!plan.cut || plan.game_traits().has_final_table,
          fmt::format("{} has no final table, as its players do not play against each other", title),
          "leave out the cut");
  require(plan.cut <= most, fmt::format("the cut is to one final table, which seats {}", range),
          "use " + option("cut", most));
}

}  // namespace

const SystemTraits& traits_of(System system) {
  static constexpr std::array<SystemTraits, systems.words.size()> table{{
      {System::swiss, "Swiss", "is a first meeting of players with equal points"},
      {.recorded_as = System::round_robin,
       .title = "round robin",
       .rationale = "follows the schedule",
       .meets_everyone = true},
      {.recorded_as = System::knockout,
       .title = "knockout",
       .rationale = "follows the bracket",
       .eliminates = true},
      {.recorded_as = System::knockout,
       .title = "double elimination",
       .rationale = "follows the bracket",
       .eliminates = true},
      {.recorded_as = System::teams,
       .title = "teams",
       .rationale = "is a board of a fixture",
       .has_teams = true},
      {System::tables, "table", "is of players who have not met"},
      {.recorded_as = System::final_table,
       .title = "final table",
       .rationale = "is of the leaders in the standings",
       .eliminates = true},
      {System::log, "log", "was recorded"},
  }};
  return table.at(static_cast<std::size_t>(system));
}

int Plan::seats_at_a_table() const {
  return table_size.value_or(std::min(events::usual_table_size, game_traits().most_seats));
}

Plan PlanChange::applied_to(Plan plan) const {
  plan = for_game(plan, game.value_or(plan.game));
  if (first_table) plan.first_table = at_least(1, *first_table);
  if (!plan.is_head_to_head()) return with_tables(*this, plan);
  require(!table_size, "Rise of Revival is played in matches of two, so it has no table size",
          "leave it out, or add " + option("game", "saints"));
  require(rounds.value_or(0) == 0 || cycles.value_or(1) == 1,
          "both the rounds and the cycles are given, but either decides the other", "leave one of them out");
  plan.format = format.value_or(plan.format);
  plan.system = system.value_or(pools > 1 ? System::round_robin : plan.system);
  if (!traits_of(plan.system).meets_everyone) plan.pools.reset();
  if (!traits_of(plan.system).has_cycles() || rounds > 0) plan.cycles = 1;
  if (rounds || cycles) plan.rounds = at_least(1, rounds.value_or(0));
  if (cut) plan.cut = at_least(1, *cut);
  if (pools) plan.pools = at_least(2, *pools);
  plan.cycles = cycles.value_or(plan.cycles);
  plan.third_place = third_place.value_or(plan.third_place && cut != 0);
  plan.consolation = consolation.value_or(plan.consolation && cut != 0);
  if (cut == 0) plan.cut_system = System::knockout;
  if (cut_system) plan.cut_system = systems.find(cut_systems[*cut_system]).value();
  require(!cut_system || plan.cut, "a system for the cut is given, but there is no cut",
          "add " + option("cut", 8) + ", or for a bracket from the start use " +
              option("system", std::string(systems[plan.cut_system])));
  require(!cycles || traits_of(plan.system).has_cycles(), "only a round robin or a team event has cycles",
          "add " + option("system", "round-robin") + ", or leave the cycles out");
  return plan;
}

Plan with_system(Plan plan, System system) {
  const SystemTraits& traits = traits_of(system);
  // The event's rounds and cut are meant for its Swiss divisions.
  PlanChange change{.system = system};
  if (system != plan.system && system != System::swiss) plan.rounds.reset();
  if (traits.eliminates || traits.has_teams) {
    plan.cut.reset();
    plan.cut_system = System::knockout;
  }
  const bool loses_bracket = traits_of(plan.system).eliminates && !traits.eliminates;
  if (loses_bracket || traits.has_teams || system == System::double_elimination)
    change.third_place = change.consolation = false;
  return change.applied_to(plan);
}

void check_plan(const Plan& plan) {
  const SystemTraits& first = traits_of(plan.system);
  const System last = plan.cut ? plan.cut_system : plan.system;
  if (plan.is_log()) {
    return require(plan == Plan{.format = plan.format, .system = System::log, .game = plan.game},
                   "a log has no planned rounds, table size or cut",
                   "leave those out, or start an event with " + suggest("event new", {blank("NAME")}));
  }
  require(plan.cut != 1, "a cut needs at least 2 players", "use 2 or more, or 0 for no cut");
  if (!plan.is_head_to_head()) return check_tables(plan);
  require(
      !first.eliminates || (!plan.cut && !plan.rounds),
      fmt::format("a {} takes no cut and no number of rounds: the number of players decides both",
                  first.title),
      "leave them out or set them to 0; for Swiss rounds before a bracket, use the Swiss system with a cut");
  require(!first.has_teams || !plan.cut, "a team event takes no cut, as its players are not ranked",
          "leave it out, or set it to 0");
  require(first.meets_everyone || !plan.pools, "pools are round robins",
          "leave out the system, or the pools");
  require(!plan.third_place || last != System::double_elimination,
          "double elimination needs no third-place match: the losers' side decides that place",
          "leave it out, or add " + option("no-third-place"));
  require(!plan.third_place || last == System::knockout, "a third-place match needs a knockout",
          "add a cut, or leave out the third-place match");
  require(!plan.consolation || traits_of(last).eliminates,
          "a consolation is played beside a bracket, and there is none",
          "add a cut, or leave out the consolation");
  require(!plan.consolation || plan.system != System::double_elimination,
          "in double elimination everyone plays on after a loss, so it takes a consolation only for those "
          "who miss a cut",
          "leave out the consolation, or use a knockout");
}

}  // namespace steward::tournament
