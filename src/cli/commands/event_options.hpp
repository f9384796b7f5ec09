// Options and helpers that the commands about an event share.
#pragma once

#include "app/event/dealer.hpp"
#include "app/event/overview.hpp"
#include "base/limits.hpp"
#include "base/short_names.hpp"
#include "cli/call.hpp"
#include "tournament/operations/reporting.hpp"

namespace steward::cli {

inline constexpr Choice names_option{
    "--names", "STYLE", name_styles,
    "How to show names: in full (Ann Lee), with an initial (Ann L.) or by first name (Ann). Default: full"};

inline NameStyle names_of(const Call& call) {
  return call.get(names_option).value_or(NameStyle::full);
}

inline constexpr Text player_argument{
    "PLAYER", "", "The player's number or name, or a part of the name that fits nobody else"};
inline constexpr Text one_division{"--division", "NAME", "Include only this division"};
inline constexpr Number round_option{"--round", 1, limits::rounds, "The round to use. Default: the latest"};
inline constexpr Flag correct_flag{"--correct", "Replace a result that is already recorded"};
inline constexpr Flag discard_flag{
    "--discard", "Delete any recorded results that conflict with this change, and list them"};
inline constexpr Flag reveal_flag{"--reveal",
                                  "When cards are dealt from a catalog, show the face-down cards too"};

inline constexpr Day since{"--since",
                           "Include only what was played on or after this date, such as 2027-01-01"};
inline constexpr Day until{"--until", "Include only what was played on or before this date"};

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
