// How a division is to be played. schedule/stage.hpp turns it into a list of stages.
#pragma once

#include <optional>

#include "base/keywords.hpp"
#include "rules/core/events.hpp"
#include "rules/core/format.hpp"
#include "rules/event_games.hpp"

namespace steward::tournament {

enum class System { swiss, round_robin, knockout, double_elimination, teams, tables, final_table, log };
inline constexpr auto systems = keywords<System>("swiss", "round-robin", "knockout", "double-elimination",
                                                 "teams", "tables", "final-table", "log");
// The systems that an organiser chooses among. The others follow from the game, or from recording one.
inline constexpr auto match_systems =
    keywords<System>("swiss", "round-robin", "knockout", "double-elimination", "teams");

// The facts about a system that code outside its own folder may rely on.
struct SystemTraits {
  System recorded_as;          // The system that its rounds store. Every bracket stores a knockout.
  std::string_view title;      // "round robin"
  std::string_view rationale;  // Completes the sentence "Every match ...".
  // Whether losers are knocked out. Someone must advance from each match, and earlier results decide every
  // seat, so there are no draws, no rounds to sit out, and no pairings from a file.
  bool eliminates = false;
  // Everyone plays everyone, so a rematch in a later cycle is expected, and the results fill a cross-table.
  bool meets_everyone = false;
  // Groups play against each other. They are ranked, and their players are not.
  bool has_teams = false;

  bool has_cycles() const { return meets_everyone || has_teams; }
};

const SystemTraits& traits_of(System system);

// The systems that may follow a cut.
enum class CutSystem { knockout, double_elimination };
inline constexpr auto cut_systems = keywords<CutSystem>("knockout", "double-elimination");

inline constexpr int most_pools = 999;

struct Plan {
  revival::Format format = revival::Format::basic;
  System system = System::swiss;
  std::optional<int> rounds;  // before any cut; empty for as many as the field needs
  std::optional<int> cut;
  bool third_place = false;
  int cycles = 1;
  std::optional<int> pools;  // two or more
  System cut_system = System::knockout;
  bool consolation = false;
  events::EventGame game = events::EventGame::revival;  // the same in every division
  std::optional<int> table_size;                        // empty for the game's default size
  std::optional<int> first_table;                       // empty for the first table that is free

  const events::GameTraits& game_traits() const { return events::traits_of(game); }
  bool is_head_to_head() const { return game_traits().is_head_to_head(); }
  bool has_teams() const { return traits_of(system).has_teams; }
  bool is_log() const { return system == System::log; }
  int seats_at_a_table() const;

  bool operator==(const Plan&) const = default;
};

// A set of changes to a Plan. Other settings are kept, unless they belong to a system or a cut that the
// change removes.
struct PlanChange {
  std::optional<revival::Format> format;
  std::optional<System> system;
  std::optional<int> rounds;  // 0: as many as the field needs
  std::optional<int> cut;     // 0: no cut
  std::optional<bool> third_place;
  std::optional<int> cycles;
  std::optional<int> pools;  // 0 or 1: none
  std::optional<CutSystem> cut_system;
  std::optional<bool> consolation;
  std::optional<events::EventGame> game;
  std::optional<int> table_size;
  std::optional<int> first_table;  // 0: the first table that is free

  // Returns the changed plan. Throws an Error if the change contradicts itself.
  Plan applied_to(Plan plan) const;
};

// Returns the plan with another system, and without the settings that do not apply to that system.
Plan with_system(Plan plan, System system);

// Throws an Error for a combination that makes no sense.
void check_plan(const Plan& plan);

}  // namespace steward::tournament
