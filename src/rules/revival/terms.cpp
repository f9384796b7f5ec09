#include "rules/revival/terms.hpp"

namespace steward::revival {

WinnerBy winner_by(const HouseRules& rules) {
  return rules.text(Rule::winner_by) == "value" ? WinnerBy::value : WinnerBy::count;
}

DisasterWipes disaster_wipes(const HouseRules& rules) {
  return rules.text(Rule::disaster_wipes) == "one" ? DisasterWipes::one : DisasterWipes::all;
}

Terms::Terms(const Catalog& cards, Format played, const HouseRules& rules)
    : catalog(&cards),
      format(played),
      winner_by(revival::winner_by(rules)),
      disaster_wipes(revival::disaster_wipes(rules)),
      hold_back(rules.is_on(Rule::hold_back)),
      low_value_max(rules.number(Rule::low_value_max)) {}

}  // namespace steward::revival
