#include "tournament/ranking/doubts.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/ranking/standings.hpp"
#include "tournament/schedule/next_step.hpp"
#include "tournament/schedule/schedule.hpp"

namespace steward::tournament {
namespace {

std::vector<PlayerId> without(std::vector<PlayerId> players, std::vector<PlayerId> others) {
  std::ranges::sort(others);
  std::erase_if(players, [&](PlayerId player) { return std::ranges::binary_search(others, player); });
  return players;
}

bool has_results_since_cut(const Division& division) {
  return std::ranges::any_of(rounds_of(division, current_stage(division)), [](const Round& round) {
    return std::ranges::any_of(round.matches, &Match::is_reported);
  });
}

Suggestion reseeding(const Event& event, const Division& division) {
  const std::span rounds = rounds_of(division, current_stage(division));
  Suggestion reseed = suggest("pair").with("redo").in_division(name_if_needed(event, division.id));
  if (rounds.size() > 1) reseed = reseed.with("round", rounds.front().number);
  return has_results_since_cut(division) ? reseed.with("discard") : reseed;
}

Message to_reseed(const Event& event, const Division& division) {
  return "to reseed, run " + (event.finished ? suggest("event reopen") + " and " : Message()) +
         reseeding(event, division) +
         (has_results_since_cut(division) ? ", which throws out the results since the cut" : "");
}

void warn_unfinished_rounds(const Event& event, const Division& division, Diagnostics& found) {
  const std::string name = event.has_divisions() ? division.name : event.name;
  if (const auto open = open_matches(event, division.id); !open.empty()) {
    found.warning("open-tables", {},
                  fmt::format("{} has no result yet at {}", name,
                              tables_line(mapped(open, [&](MatchId id) { return *event[id].table; }))),
                  "report with " + to_report(event, open.front()));
  } else if (!event.finished && phase_of(event, division.id) == Phase::ready) {
    found.warning(
        "unfinished", {},
        fmt::format("{} has more rounds to play after round {}", name, division.rounds_paired()),
        "go on with " + to_pair(event, division.id) + ", or end here with " + suggest("event finish"));
  }
  std::vector<std::string> incomplete;
  for (const Round& round : division.rounds) {
    for (const Match& match : round.matches) {
      if (match.result && !missing_figures(event, {division.id, round.number, match.slot}).empty())
        incomplete.push_back(
            fmt::format("{}, table {}", round_name(event, division.id, round.number), *match.table));
    }
  }
  if (incomplete.empty()) return;
  found.warning("missing-figures", {},
                "a figure is left out, and counts as the worst in the tie-breaks: " + and_list(incomplete),
                "if you have it, report the table again with " + option("correct"));
}

void warn_of_placed_leavers(const Event& event, DivisionId division, int prizes, Diagnostics& found) {
  std::vector<PlayerId> leavers;
  const std::vector<PlayerId> cut = in_the_cut(event[division]);
  for (const Standing& row : standings(event, division)) {
    if (row.is_ranked() && row.rank <= prizes && !event[row.player].active && !event[row.player].annulled &&
        (row.tally.points() > 0 || std::ranges::count(cut, row.player) > 0))
      leavers.push_back(row.player);
  }
  if (leavers.empty()) return;
  found.warning("leaver-placed", {},
                fmt::format("{} left, but {} still among the first {}", names_line(event, leavers),
                            leavers.size() == 1 ? "is" : "are", prizes),
                "results stay with a player who leaves; if the prize should not, give it by hand");
}

}  // namespace

std::optional<Diagnostic> outdated_cut(const Event& event, DivisionId id) {
  const Division& division = event[id];
  const std::vector<PlayerId> made = in_the_cut(division);
  if (made.empty()) return std::nullopt;
  std::vector<PlayerId> earned = mapped(order_for_cut(event, id), &Standing::player);
  earned.resize(made.size());
  const std::vector<PlayerId> wronged = without(earned, made);
  if (wronged.empty()) return std::nullopt;
  return Diagnostic{Severity::warning,
                    "outdated-cut",
                    {},
                    fmt::format("the top {}{} is not what the results now give: {} should be in, and {} out",
                                made.size(), event.has_divisions() ? " of " + division.name : "",
                                names_line(event, wronged), names_line(event, without(made, earned))),
                    to_reseed(event, division)};
}

void confirm_outdated_cuts(const Event& event, const Consent& consent) {
  std::vector<std::string> messages;
  std::vector<WayOut> ways_out;
  for (const Division& division : event.divisions) {
    const auto cut = outdated_cut(event, division.id);
    if (!cut) continue;
    messages.push_back(cut->message);
    ways_out.push_back(
        {fmt::format("make the cut{} again{}", event.has_divisions() ? " of " + division.name : "",
                     has_results_since_cut(division) ? ", and throw out the results since it" : ""),
         reseeding(event, division)});
  }
  if (messages.empty()) return;
  ways_out.push_back(go_on("keep the cut as it was played, and finish"));
  consent.require(question("outdated-cut", join(messages, "; "), ways_out));
}

Diagnostics outdated_cuts(const Event& event) {
  Diagnostics found;
  for (const Division& division : event.divisions) {
    if (auto cut = outdated_cut(event, division.id)) found.add(std::move(*cut));
  }
  return found;
}

Diagnostics doubts(const Event& event, std::optional<DivisionId> only, int prizes) {
  Diagnostics found;
  for (const Division& division : event.divisions) {
    if (division.rounds.empty() || (only && division.id != only)) continue;
    if (auto cut = outdated_cut(event, division.id)) found.add(std::move(*cut));
    warn_unfinished_rounds(event, division, found);
    warn_of_placed_leavers(event, division.id, prizes, found);
  }
  return found;
}

}  // namespace steward::tournament
