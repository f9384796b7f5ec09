// Card texts as data. An effect is one short phrase, `[SIDE] [WHEN] WHAT [WHERE]`, such as
// "exhaust to ready 1 gentile up to 3 in any church". steward-commission-log(5) is the reference.
// Phrases have no colons or commas, so that they need no quotes in YAML.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/commission/terms.hpp"

namespace steward::commission {

enum class Trigger {
  plain,  // applies when the card is played, revealed or resolved
  immediate,
  once,
  immediate_once,
  commission,  // `commission` and `exhaust` are the two ways to pay for a Talent
  exhaust,
  action,
};

enum class Verb {
  // Modifiers, which stay in force for some time.
  faith,
  wisdom,
  resistance,
  team,
  bar,
  allow,
  actions,
  // One-off effects without a target.
  spirit,
  bonus,
  draw,
  discern,
  stop,
  // One-off effects on target cards that the players choose.
  encourage,
  ready,
  commission,
  exhaust,
  kill,
  return_to_world,
  attach,
  resurrect,
  welcome,
  discard,
};
inline constexpr auto verbs =
    keywords<Verb>("faith", "wisdom", "resistance", "team", "bar", "allow", "actions", "spirit", "bonus",
                   "draw", "discern", "stop", "encourage", "ready", "commission", "exhaust", "kill", "return",
                   "attach", "resurrect", "welcome", "discard");

enum class Who { anyone, jewish, gentile, leader, bearer, keyword };
inline constexpr auto whos = keywords<Who>("member", "jewish", "gentile", "leader", "bearer", "keyword");

enum class Reach { own_church, any_church, every_church };

struct Effect {
  static constexpr int all = 999;  // the `amount` that stands for "all"

  std::string text;
  std::optional<Side> side;
  Trigger trigger = Trigger::plain;
  std::optional<Action> on;  // for Trigger::action; empty means any Action
  Verb verb = Verb::spirit;
  int amount = 1;
  std::optional<Action> action;      // the Action that is barred, allowed or granted
  CardType deck = CardType::person;  // the deck to draw from; `person` means the World Deck
  std::optional<Who> who;            // the targets, or who is counted by a `per` clause
  std::string keyword;               // for Who::keyword; normalised with card_key
  std::optional<int> up_to;          // the highest Recovery Cost that a target may have
  Reach reach = Reach::own_church;

  bool is_modifier() const { return verb <= Verb::actions; }
  // Returns whether this is a modifier that can apply to a single Action.
  bool shapes_an_action() const { return verb < Verb::actions; }
  bool has_targets() const { return verb >= Verb::encourage; }
  // Returns whether the effect stays in force while its card is in play, instead of happening once.
  bool is_standing() const { return is_modifier() || trigger == Trigger::action; }
  bool is_talent() const { return trigger == Trigger::commission || trigger == Trigger::exhaust; }
  bool is_immediate() const { return trigger == Trigger::immediate || trigger == Trigger::immediate_once; }
  bool is_once() const { return trigger == Trigger::once || trigger == Trigger::immediate_once; }
};

// Parses one effect phrase. Throws an Error that names the faulty word and what was expected in its place.
Effect parse_effect(std::string_view text);

}  // namespace steward::commission
