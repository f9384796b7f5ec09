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
  plain,  // the card's own moment: when it is played, revealed or resolved
  immediate,
  once,
  immediate_once,
  commission,  // the two costs of a Talent
  exhaust,
  action,
};

enum class Verb {
  // Modifiers, which hold for a while.
  faith,
  wisdom,
  resistance,
  team,
  bar,
  allow,
  actions,
  // Things that happen.
  spirit,
  bonus,
  draw,
  discern,
  stop,
  // Things that happen to cards of the players' choice.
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
  static constexpr int all = 999;  // as an amount

  std::string text;
  std::optional<Side> side;
  Trigger trigger = Trigger::plain;
  std::optional<Action> on;  // for Trigger::action; empty is any Action
  Verb verb = Verb::spirit;
  int amount = 1;
  std::optional<Action> action;      // barred, allowed or granted
  CardType deck = CardType::person;  // drawn from; People stand for the World Deck
  std::optional<Who> who;            // the targets, or those for whom the amount counts once each
  std::string keyword;               // as its card_key
  std::optional<int> up_to;          // the highest Recovery Cost
  Reach reach = Reach::own_church;

  bool is_modifier() const { return verb <= Verb::actions; }
  // A modifier that can hold for a single Action.
  bool shapes_an_action() const { return verb < Verb::actions; }
  bool has_targets() const { return verb >= Verb::encourage; }
  // It holds while its card is in play, and does not happen at one moment.
  bool is_standing() const { return is_modifier() || trigger == Trigger::action; }
  bool is_talent() const { return trigger == Trigger::commission || trigger == Trigger::exhaust; }
  bool is_immediate() const { return trigger == Trigger::immediate || trigger == Trigger::immediate_once; }
  bool is_once() const { return trigger == Trigger::once || trigger == Trigger::immediate_once; }
};

// Throws an Error that names the word at fault and what could stand there.
Effect parse_effect(std::string_view text);

}  // namespace steward::commission
