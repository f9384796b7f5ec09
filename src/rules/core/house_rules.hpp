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

// Whether a rulebook prints the rule, or we decided it.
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
  // What a value may be, besides one of `words`.
  enum class Kind { word, yes_no, number, fraction, text, points, tie_breaks };

  Rule rule;
  std::string_view key;
  Topic topic;
  Origin origin;  // of the default
  std::string_view default_value;
  Kind kind;
  std::vector<std::string_view> words;
  int least = 0;
  int most = 0;
  std::string_view sentence;

  // "count or value", "none or 1 to 999".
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
  // Both throw an Error that names the allowed keys or values.
  void set(std::string_view key, std::string_view value);
  void set(std::string_view key_equals_value);

  // These rules, with whatever `others` sets on top.
  HouseRules with(const HouseRules& others) const;

  std::string_view text(Rule rule) const;
  bool is_on(Rule rule) const { return text(rule) == "true"; }
  // Empty when the value is a word, such as "none".
  std::optional<int> number(Rule rule) const;
  Ratio ratio(Rule rule) const;

  bool is_default(Rule rule) const { return text(rule) == describe(rule).default_value; }
  const std::map<Rule, std::string>& chosen() const { return chosen_; }

  bool operator==(const HouseRules&) const = default;

 private:
  std::map<Rule, std::string> chosen_;
};

}  // namespace steward
