// Options and helpers that the commands about an event share.
#pragma once

#include "app/event/dealer.hpp"
#include "app/event/overview.hpp"
#include "base/limits.hpp"
#include "base/short_names.hpp"
#include "cli/call.hpp"
#include "tournament/operations/reporting.hpp"

namespace steward::cli {

inline constexpr Choice names_option{"--names", "STYLE", name_styles,
                                     "How much of each name to show: Ann Lee, Ann L. or Ann"};

inline NameStyle names_of(const Call& call) {
  return call.get(names_option).value_or(NameStyle::full);
}

inline constexpr Text player_argument{"PLAYER", "", "A number, a name, or an unambiguous part of one"};
inline constexpr Text one_division{"--division", "NAME", "Only this division"};
inline constexpr Number round_option{"--round", 1, limits::rounds, "This round instead of the latest"};
inline constexpr Flag correct_flag{"--correct", "Replace a result that is already recorded"};
inline constexpr Flag discard_flag{"--discard", "Throw out the results that stand in the way; each is named"};
inline constexpr Flag reveal_flag{"--reveal", "In a deal from a catalog, show the face-down cards too"};

inline constexpr Day since{"--since", "Only what was played on this day or later"};
inline constexpr Day until{"--until", "Only what was played on this day or earlier"};

inline tournament::Period period_of(const Call& call) {
  const tournament::Period period{call.get(since), call.get(until)};
  if (period.since && period.until && period.until < period.since)
    throw bad_input("bad-date", "the period would end before it starts",
                    "give the earlier day with " + option("since"));
  return period;
}

inline app::Scope scope_of(const Call& call) {
  return {call.workspace(), call.rules(), call.given_seed(), names_of(call), call.consent(), period_of(call)};
}

inline app::Selection selection_of(const Call& call) {
  return {call.get(one_division), call.get(round_option)};
}

inline tournament::Results results_of(const Call& call) {
  return call.has(discard_flag) ? tournament::Results::discard : tournament::Results::keep;
}

inline tournament::Overwriting overwriting_of(const Call& call) {
  using Correct = tournament::Overwriting::Correct;
  return {call.has(correct_flag) ? Correct::yes : Correct::no, results_of(call)};
}

inline app::Dealer dealer_of(Call& call) {
  return {&call.catalogs(), call.has(reveal_flag) ? views::FaceDown::revealed : views::FaceDown::hidden};
}

}  // namespace steward::cli
