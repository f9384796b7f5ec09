// Quick ways to build and play events in tests.
#pragma once

#include <string>

#include "tournament/operations/reporting.hpp"
#include "tournament/operations/roster.hpp"
#include "tournament/operations/rounds.hpp"
#include "tournament/past/past_event.hpp"
#include "tournament/schedule/find_match.hpp"
#include "tournament/schedule/schedule.hpp"

namespace steward::testing {

inline constexpr tournament::DivisionId open_division{1};

// Players are called P1, P2 and so on.
inline tournament::Event event_of(int players, const tournament::Plan& plan = {}, Seed seed = Seed{1}) {
  tournament::Event event = tournament::new_event("Test", seed, plan);
  tournament::Registrar registrar(event);
  for (int i = 1; i <= players; ++i) registrar.add("P" + std::to_string(i));
  return event;
}

inline const tournament::Round& last_round(const tournament::Event& event) {
  return event[open_division].rounds.back();
}

inline void report_at_random(tournament::Event& event, Random& random) {
  static constexpr std::array<tournament::Score, 5> scores{{{2, 0}, {2, 1}, {0, 2}, {1, 2}, {1, 1, 1}}};
  for (const tournament::MatchId match : open_matches(event)) {
    const bool knockout = is_eliminating(event[match.division]);
    record(event, match, tournament::MatchResult{scores[random.below(scores.size() - (knockout ? 1 : 0))]});
  }
}

inline void play_out(tournament::Event& event, Random& random) {
  while (next_stage(event, open_division) != nullptr) {
    pair_next(event);
    report_at_random(event, random);
  }
}

// The player with the lower number wins every open match 2-0.
inline void report_by_number(tournament::Event& event) {
  for (const tournament::MatchId match : open_matches(event)) {
    const tournament::Score win{2, 0};
    record(event, match,
           tournament::MatchResult{event[match].seats[0] < event[match].seats[1] ? win : win.mirrored()});
  }
}

// A row for past_event. An empty second player is a bye.
inline tournament::MatchRow played(int round, const char* first, const std::string& second,
                                   tournament::Score score = {2, 0}) {
  return {.round = round,
          .names = second.empty() ? std::vector<std::string>{first} : std::vector<std::string>{first, second},
          .result = tournament::MatchResult{score}};
}

}  // namespace steward::testing
