// Helpers that find the house rules in force, for `rules`, `print rules` and the commands of each game.
#pragma once

#include "app/event/house_rules.hpp"
#include "cli/call.hpp"
#include "views/rule_list.hpp"

namespace steward::cli {

// The subjects are the Topics, followed by Church History Cards, which covers both SAINTS and TIMELINE.
enum class Subject { revival, events, commission, saints, timeline, church_history };
inline constexpr auto subjects =
    keywords<Subject>("revival", "events", "commission", "saints", "timeline", "church-history");
inline constexpr Choice<Subject> rules_subject{
    "GAME", "", subjects, "Show only this game's rules or, with `events`, the rules for running events"};

enum class ByDefault { every_topic, the_events_game };
views::RuleList rules_asked_for(const Call& call, ByDefault by_default);

// Returns the event whose house rules apply to this command, with those rules. The rules of --rule are not
// included.
app::RulesInForce event_in_force(const Call& call, events::EventGame game);

// Returns the house rules under which a game is recorded. They are those under which it was set up.
HouseRules rules_to_record_under(const Call& call, events::EventGame game);

}  // namespace steward::cli
