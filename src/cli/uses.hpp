// The global options and house rules that affect a command. The user is warned about any others that are
// given, and a suggestion to run the command repeats only these options.
#pragma once

#include <initializer_list>

#include "rules/core/house_rules.hpp"

namespace steward::cli {

class Uses {
  using Bits = unsigned long long;
  static constexpr Bits bit(auto value) { return Bits{1} << static_cast<int>(value); }

 public:
  enum class Option { database, event, catalog, cards, seed };

  constexpr Uses() = default;
  constexpr Uses(std::initializer_list<Option> options) {
    for (const Option option : options) options_ |= bit(option);
  }
  constexpr Uses(std::initializer_list<Rule> rules) {
    for (const Rule rule : rules) rules_ |= bit(rule);
  }
  static constexpr Uses every_rule() { return {0, ~0ULL}; }

  constexpr Uses operator|(Uses other) const { return {options_ | other.options_, rules_ | other.rules_}; }
  constexpr bool has(Option option) const { return (options_ & bit(option)) != 0; }
  constexpr bool has(Rule rule) const { return (rules_ & bit(rule)) != 0; }

 private:
  constexpr Uses(Bits options, Bits rules) : options_(options), rules_(rules) {}

  Bits options_ = 0;
  Bits rules_ = 0;
};

namespace uses {

inline constexpr Uses nothing;
inline constexpr Uses database{Uses::Option::database};
inline constexpr Uses event{Uses::Option::database, Uses::Option::event};
inline constexpr Uses catalog{Uses::Option::catalog};
// The command is about cards, so it is of little use without the catalog.
inline constexpr Uses cards{Uses::Option::catalog, Uses::Option::cards};
inline constexpr Uses seed{Uses::Option::seed};

inline constexpr Uses deck_rules{Rule::deck_size,  Rule::max_copies, Rule::low_value_max,
                                 Rule::legal_sets, Rule::boosters,   Rule::field_events};
inline constexpr Uses game_rules{Rule::winner_by, Rule::disaster_wipes, Rule::hold_back};
inline constexpr Uses match_rules = deck_rules | game_rules;
inline constexpr Uses ranking_rules{Rule::points,         Rule::best_of,      Rule::tiebreaks,
                                    Rule::tiebreak_floor, Rule::floor_own_gw, Rule::rest_round};
inline constexpr Uses commission_rules{Rule::location_side, Rule::max_spirit};
inline constexpr Uses commission_setups = commission_rules | Uses{Rule::learning_game, Rule::mature_cards};
inline constexpr Uses saints_rules{Rule::final_turns, Rule::trade_completed};
inline constexpr Uses timeline_rules{Rule::build, Rule::draw,        Rule::redeals,      Rule::columns,
                                     Rule::sets,  Rule::waste_piles, Rule::open_tableau, Rule::same_letter};
inline constexpr Uses timeline_setups{Rule::columns, Rule::sets, Rule::waste_piles, Rule::open_tableau};
// The options and rules that affect the cards dealt for a round of a game played at tables.
inline constexpr Uses deals = catalog | commission_setups | timeline_rules;
inline constexpr Uses every_rule = Uses::every_rule();

}  // namespace uses
}  // namespace steward::cli
