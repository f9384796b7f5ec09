#include "tournament/operations/reporting.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/operations/penalties.hpp"
#include "tournament/schedule/find_match.hpp"

namespace steward::tournament {
namespace {

Error pairing_mismatch(const Event& event, MatchId real, const std::string& what) {
  return refused("not-paired", fmt::format("{}; the pairing is {}", what, match_line(event, real)),
                 "check the names, the table and the round");
}

// Finds the row's match by the first player listed, if that is a whole name. Otherwise it goes by the table,
// if the row has one, so that a partial name need only be unique at that table.
MatchId match_in(const Event& event, const Directory& directory, const MatchRow& row) {
  if (row.table && (row.names.empty() || !directory.named(row.names.front())))
    return match_at(event, *row.table, row.round);
  if (row.names.empty())
    throw bad_input("bad-row", "this row names no table and no player", "add one of them");
  const PlayerId player = directory.find(row.names.front());
  const MatchId id = match_of(event, player, row.round);
  if (row.table && row.table != event[id].table)
    throw pairing_mismatch(event, id, fmt::format("{} is not at table {}", event[player].name, *row.table));
  return id;
}

// Finds a player, preferring those of this match, so that a first name is enough even if others share it.
PlayerId player_at(const Event& event, const Directory& directory, MatchId id, const std::string& typed) {
  if (const auto named = directory.named(typed)) return *named;
  std::vector<PlayerId> found;
  for (const PlayerId player : event[id].seats) {
    if (!parse_int(typed) && spaced_key(event[player].name).find(spaced_key(typed)) != std::string::npos)
      found.push_back(player);
  }
  return found.size() == 1 ? found.front() : directory.find(typed);
}

// Returns the seat of each player whom the row names.
std::vector<int> seats_named(const Event& event, const Directory& directory, MatchId id,
                             const MatchRow& row) {
  std::vector<int> seats;
  for (std::size_t i = 0; i < row.names.size(); ++i) {
    const PlayerId player =
        blaming(row.place_of_name(i), [&] { return player_at(event, directory, id, row.names[i]); });
    const auto seat = event[id].seats.seat_of(player);
    if (!seat && (seats.empty() || !event.is_head_to_head()))
      throw pairing_mismatch(event, id, event[player].name + " did not sit at this table");
    if (!seat)
      throw pairing_mismatch(
          event, id, names_line(event, {event[id].seats[seats.front()], player}) + " were not paired");
    if (std::ranges::count(seats, *seat) > 0)
      throw pairing_mismatch(event, id, event[player].name + " is named twice");
    seats.push_back(*seat);
  }
  return seats;
}

// Turns a result that is in the order of the named seats into the order of all the seats.
Result in_seat_order(const Event& event, MatchId id, Result result, const std::vector<int>& named) {
  if (named.empty()) return result;
  if (result.is_match())
    return {named.front() == 0 ? result.as_match() : result.as_match().mirrored(), result.source};
  const std::vector<int> by_name = std::exchange(result.as_table().points, {});
  std::vector<int>& empty_seats = result.as_table().empty_seats;
  for (int& seat : empty_seats) seat = named.at(seat);
  std::ranges::sort(empty_seats);
  // Where a table has no scores, only the players who were absent need be named.
  const bool has_scores = event.game_traits().shape == events::ResultShape::points_by_seat;
  if (by_name.empty() || (!has_scores && by_name.size() == empty_seats.size())) return result;
  if (by_name.size() != named.size())
    throw pairing_mismatch(event, id, "there is not one score for each name");
  for (int seat = 0; seat < event[id].seats.size(); ++seat) {
    const auto name = std::ranges::find(named, seat);
    if (name == named.end()) {
      throw refused("not-paired",
                    fmt::format("{} has no score; the pairing is {}", event[event[id].seats[seat]].name,
                                match_line(event, id)),
                    "give one for each, and NAME=absent for a player who did not play");
    }
    result.as_table().points.push_back(by_name[name - named.begin()]);
  }
  return result;
}

void require_this_game(const Event& event, MatchId id, const Result& result) {
  if (result.is_match() == event.is_head_to_head()) return;
  const std::string plays = fmt::format("{} plays {}", event.name, event.game_traits().title);
  if (result.is_match())
    throw bad_input("bad-score", "that is a result of Rise of Revival, and " + plays,
                    "report it with " + to_report(event, id));
  throw bad_input("bad-score", "that is not a score, and " + plays,
                  "write the games won by each side, then any drawn: 2-1, 0-2, 1-1-1");
}

// Returns the result as the match stores it. Throws an Error if the match cannot have ended so.
Result fitted_to(const Event& event, MatchId id, const Result& result) {
  require_this_game(event, id, result);
  if (result.is_match()) return fitted(result, event.scoring().best_of);
  try {
    return {checked(result.as_table(), event.game(), event[id].seats.size(),
                    event[id.division].rounds[id.round - 1].cards),
            result.source};
  } catch (const Error& error) {
    throw error.with_fixes([&](Message& fix) {
      fix += fmt::format(". {} has {}", capitalised(tables_line({*event[id].table})),
                         and_list(names_at(event, event[id])));
    });
  }
}

// Returns whether two results are equal. The source is ignored, except that a simulated result never equals a
// real one.
bool is_same_result(const Result& a, const Result& b) {
  return a.detail == b.detail && (a.source == Source::simulated) == (b.source == Source::simulated);
}

// Throws an Error if it is too late to change final-reset: the final has been paired a second time, or the
// event has finished after one final.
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

Located locate(const Event& event, const Directory& directory, const MatchRow& row) {
  const MatchId id = match_in(event, directory, row);
  const std::vector<int> named = seats_named(event, directory, id, row);
  if (row.is_bye && !event[id].is_bye())
    throw pairing_mismatch(event, id, event[event[id].seats[named.at(0)]].name + " has no bye");
  if (row.is_bye) return {id, event[id].result};
  if (!row.result) return {id};
  require_this_game(event, id, *row.result);
  return {id, in_seat_order(event, id, *row.result, named)};
}

Located locate(const Event& event, const MatchRow& row) {
  // Skip building a Directory, which would be most of the cost of reporting by table.
  if (row.names.empty() && row.table) return {match_at(event, *row.table, row.round), row.result};
  return locate(event, Directory(event, Directory::Parts::word_starts), row);
}

void change_rules(Event& event, const HouseRules& rules) {
  if (rules.is_on(Rule::final_reset) != event.rules.is_on(Rule::final_reset)) require_open_finals(event);
  const events::BestOf best_of = events::Scoring(rules).best_of;
  if (events::Scoring(std::exchange(event.rules, rules)).best_of == best_of) return;
  for (Division& division : event.divisions) {
    for (Round& round : division.rounds) {
      for (Match& match : round.matches) {
        if (!match.result || !match.result->is_match()) continue;
        MatchResult& result = match.result->as_match();
        if (match.is_bye() || result.outcome == Outcome::forfeit)
          result.score = MatchResult::forfeit_by(other(result.winner().value_or(Side::first)), best_of).score;
        if (fits(*match.result, best_of)) continue;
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
  const Result result = fitted_to(event, id, stated);
  Match& match = event[id];
  if (match.is_bye() && result.as_match().score == match.result->as_match().score) return {};
  if (match.is_bye())
    throw refused("bye", match_line(event, id),
                  fmt::format("a bye is a {}-0 win, and needs no report", best_of.awarded()));
  if (match.result && is_same_result(*match.result, result)) {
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
  if (result.is_match()) check_penalties(event, id, result.as_match());

  Recorded recorded{.changed = true, .was = match.result ? match_line(event, match) : ""};
  const auto old_winner = match.winner();
  match.result = result;
  recorded.notices = missing_figures(event, id);
  if (result.is_match() && result.as_match().outcome == Outcome::both_absent && stage.traits.eliminates)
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
