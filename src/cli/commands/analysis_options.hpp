// What the `match` commands and `deck advise` share.
#pragma once

#include "app/event/house_rules.hpp"
#include "app/revival/playable.hpp"
#include "cli/call.hpp"
#include "cli/commands/workers.hpp"

namespace steward::cli {

inline constexpr Choice<revival::Format> deck_format{"--format", "FORMAT", revival::format_names,
                                                     "The format; else the one that the list names"};

// --rule, on top of the house rules of the event that --event names. Without --event no database is opened.
inline HouseRules match_rules(const Call& call) {
  return call.has(global::event) ? app::rules_in_force(call.workspace(), call.rules()) : call.rules();
}

inline app::Analysis analysis_of(const Call& call, const revival::Catalog& catalog, std::string doing) {
  return {catalog, call.get(deck_format), match_rules(call), workers_of(call, std::move(doing))};
}

}  // namespace steward::cli
