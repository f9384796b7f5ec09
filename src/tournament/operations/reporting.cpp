#include "tournament/operations/reporting.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/operations/by_hand.hpp"
#include "tournament/operations/penalties.hpp"
#include "tournament/operations/table_claims.hpp"
#include "tournament/schedule/find_match.hpp"

namespace steward::tournament {
namespace {

Error not_paired_so(const Event& event, MatchId real, const std::string& what,
                    const Message& otherwise = {}) {
  return refused("not-paired", fmt::format("{}; the pairing is {}", what, match_line(event, real)),
                 "check the names and the round" + otherwise);
}

// For two players who are said to have met in the latest round, and were paired with others.
Message or_swap(const Event& event, MatchId real, PlayerId player, PlayerId opponent) {
  const auto paired_with = event[real].opponent_of(player);
  if (!paired_with || opponent == player || real.round != event[real.division].rounds_paired() ||
      !would_work(event, [&](Event& copy) { swap_seats(copy, *paired_with, opponent, Results::keep); }))
    return {};
  return "; if they really sat so, use " +
         suggest("pair", {operand_for(event, *paired_with), operand_for(event, opponent)}).with("swap");
}

// Whether somebody says so or a sheet shows it, the result is the same; a simulated one is another matter.
bool says_the_same(const Result& a, const Result& b) {
  return a.score == b.score && a.outcome == b.outcome && a.tiebreak == b.tiebreak && a.seats == b.seats &&
         (a.source == Source::simulated) == (b.source == Source::simulated);
}

void require_a_match(const Event& event, const Claim& claim) {
  if (!claim.game) return;
  throw bad_input("bad-score", fmt::format("that is not a score, and {} plays Rise of Revival", event.name),
                  "write the games won by each side, then any drawn: 2-1, 0-2, 1-1-1");
}

// Whether a final is played again cannot change once it has been, or once the event is over without it.
void require_open_finals(const Event& event) {
  for (const Division& division : event.divisions) {
    const auto finals = std::ranges::count_if(division.rounds, [](const Round& round) {
      return std::ranges::count(round.matches, Part::final, &Match::part) > 0;
    });
    if (finals == 1) event.require_running();
    if (finals < 2) continue;
    throw refused(
        "too-late", "final-reset cannot change once the final is paired again",
        "go back to before that pairing: " + suggest("undo") + " takes changes back, the newest first");
  }
}

}  // namespace

Claim won_by(std::string player, Score score) {
  if (score.wins1 <= score.wins2) {
    throw bad_input("bad-score", fmt::format("{} is not a win", to_string(score)),
                    "give the winner's games first, as in 2-1; report a draw by its table");
  }
  return {.player = std::move(player), .result = {score}};
}

Located locate(const Event& event, const Directory& directory, const Claim& claim) {
  if (event.has_tables()) return locate_table(event, directory, claim);
  require_a_match(event, claim);
  if (!claim.player) return locate(event, claim);

  const PlayerId player = directory.find(*claim.player);
  const MatchId id = match_of(event, player, claim.round);
  const Match& match = event[id];
  if (claim.table && claim.table != match.table) {
    throw not_paired_so(event, id, fmt::format("{} is not at table {}", event[player].name, *claim.table));
  }
  if (claim.opponent && means_bye(*claim.opponent)) {
    if (match.player2) throw not_paired_so(event, id, event[player].name + " has no bye");
    return {id, *match.result};
  }
  if (claim.opponent) {
    const PlayerId opponent = directory.find(*claim.opponent);
    if (match.opponent_of(player) != opponent)
      throw not_paired_so(event, id, names_line(event, {player, opponent}) + " were not paired",
                          or_swap(event, id, player, opponent));
  }
  return {id, match.side_of(player) == Side::first ? claim.result : claim.result.mirrored()};
}

Located locate(const Event& event, const Claim& claim) {
  // Indexing every name would be most of the cost of reporting by table.
  if (!claim.player && !claim.game && !event.has_tables())
    return {match_at(event, claim.table.value(), claim.round), claim.result};
  return locate(event, Directory(event, Directory::Parts::word_starts), claim);
}

void change_rules(Event& event, const HouseRules& rules) {
  if (rules.is_on(Rule::final_reset) != event.rules.is_on(Rule::final_reset)) require_open_finals(event);
  const events::BestOf best_of = events::Scoring(rules).best_of;
  if (events::Scoring(std::exchange(event.rules, rules)).best_of == best_of) return;
  for (Division& division : event.divisions) {
    for (Round& round : division.rounds) {
      for (Match& match : round.matches) {
        if (!match.result) continue;
        Result& result = *match.result;
        if (match.is_bye() || result.outcome == Outcome::forfeit)
          result.score = Result::forfeit_by(other(result.winner().value_or(Side::first)), best_of).score;
        if (fits(result, best_of)) continue;
        throw refused("too-late",
                      fmt::format("{} is not a {} score",
                                  match_line(event, {division.id, round.number, match.slot}), best_of.name()),
                      "keep the number of games as it is, or correct that score first");
      }
    }
  }
}

Recorded record(Event& event, MatchId id, const Result& stated, Overwriting overwriting) {
  const events::BestOf best_of = event.scoring().best_of;
  const Result result = fitted(stated, best_of);
  Match& match = event[id];
  if (match.is_bye() && result.score == match.result->score) return {};
  if (match.is_bye())
    throw refused("bye", match_line(event, id),
                  fmt::format("a bye is a {}-0 win, and needs no report", best_of.awarded()));
  if (match.result && says_the_same(*match.result, result)) {
    const bool gains_sheet = result.source == Source::sheet && match.result->source != Source::sheet;
    if (gains_sheet) match.result = result;
    return {.changed = gains_sheet};
  }
  if (match.result && overwriting.correct == Overwriting::Correct::no) {
    throw refused("already-reported",
                  fmt::format("a different result is already recorded for {}", match_line(event, id)),
                  "add " + option("correct") + " to replace it");
  }
  const Division& division = event[id.division];
  const Stage& stage = stage_of(division, division.rounds[id.round - 1]);
  if (stage.traits.eliminates && result.is_draw()) {
    throw refused("knockout-draw", "a knockout match cannot be drawn",
                  "play a deciding game, and report the score with it, as in " +
                      to_string(Score{best_of.awarded(), best_of.awarded() - 1, 1}));
  }
  if (!event.has_tables()) check_penalties(event, id, result);

  Recorded recorded{.changed = true, .was = match.result ? match_line(event, match) : ""};
  const auto old_winner = match.winner();
  match.result = result;
  recorded.notices = gaps_in(event, id);
  if (result.outcome == Outcome::both_absent && stage.traits.eliminates)
    recorded.notices.push_back(
        "Both are out of the bracket. To keep one in, report a forfeit by the other instead.");
  if (id.round == division.rounds_paired()) return recorded;
  if (!stage.traits.eliminates) {
    recorded.notices.emplace_back(
        is_eliminating(division)
            ? "The standings change, but the cut and the later pairings stay as they are."
            : "The standings change, but the later pairings stay as they are.");
  } else if (match.winner() != old_winner) {
    append(recorded.notices, stage.follow_correction(event, id, overwriting.later_results));
  }
  return recorded;
}

}  // namespace steward::tournament
