// Everything that an organiser may switch, in one table. Flags, files, `steward rules` and the printed
// rule sheet all derive from it. Each game reads the values it needs into a struct of its own, once.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/keywords.hpp"

namespace steward {

enum class Topic { revival, events, commission, saints, timeline };
inline constexpr auto topics = keywords<Topic>("revival", "events", "commission", "saints", "timeline");

// Whether a rule is printed in a rulebook, or is this project's own ruling.
enum class Origin { printed, ruling };

enum class Rule {
  deck_size,
  max_copies,
  low_value_max,
  legal_sets,
  boosters,
  field_events,
  winner_by,
  disaster_wipes,
  hold_back,
  points,
  best_of,
  tiebreaks,
  tiebreak_floor,
  floor_own_gw,
  keep_apart,
  rest_round,
  final_reset,
  learning_game,
  mature_cards,
  location_side,
  max_spirit,
  final_turns,
  trade_completed,
  build,
  draw,
  redeals,
  columns,
  sets,
  waste_piles,
  open_tableau,
  same_letter,
};

struct HouseRule {
  // The kind of value that the rule takes. Any of `words` is accepted as well.
  enum class Kind { word, yes_no, number, fraction, text, points, tie_breaks };

  Rule rule;
  std::string_view key;
  Topic topic;
  Origin origin;  // where the default value comes from
  std::string_view default_value;
  Kind kind;
  std::vector<std::string_view> words;
  int least = 0;
  int most = 0;
  std::string_view sentence;

  // Returns the allowed values in words, such as "count or value" or "none or 1 to 999".
  std::string allowed() const;
};

std::span<const HouseRule> house_rule_table();
const HouseRule& describe(Rule rule);

struct Ratio {
  int numerator = 0;
  int denominator = 1;
};

class HouseRules {
 public:
  // These set one rule. For an unknown key or a bad value, they throw an Error that says what is allowed.
  void set(std::string_view key, std::string_view value);
  void set(std::string_view key_equals_value);

  // Returns a copy of these rules, in which any rule that `others` sets is overridden.
  HouseRules with(const HouseRules& others) const;

  std::string_view text(Rule rule) const;
  bool is_on(Rule rule) const { return text(rule) == "true"; }
  // Returns the rule's value as a number, or nothing if the value is a word, such as "none".
  std::optional<int> number(Rule rule) const;
  Ratio ratio(Rule rule) const;

  bool is_default(Rule rule) const { return text(rule) == describe(rule).default_value; }
  const std::map<Rule, std::string>& chosen() const { return chosen_; }

  bool operator==(const HouseRules&) const = default;

 private:
  std::map<Rule, std::string> chosen_;
};

}  // namespace steward
