#include "app/event/results.hpp"

#include <functional>
#include <map>

#include <fmt/format.h>

#include "app/event/tables.hpp"
#include "base/all_or_none.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/event/results.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/operations/by_hand.hpp"
#include "tournament/operations/penalties.hpp"
#include "tournament/schedule/find_match.hpp"
#include "tournament/schedule/schedule.hpp"
#include "views/event/matches.hpp"
#include "views/json.hpp"

namespace steward::app {
namespace {

using namespace tournament;

using Attempt = std::function<void(Event&, int round)>;

// Asks for consent if a correction is aimed at a match that has no result, as it was probably meant for the
// round before. `attempt` tries the same correction in another round, and is empty if the user named a round.
void ask_if_nothing_to_correct(const Scope& scope, const Event& event, MatchId id, Overwriting overwriting,
                               const Attempt& attempt = {}) {
  if (overwriting.correct == Overwriting::Correct::no || !event[id].is_open()) return;
  std::vector<WayOut> ways;
  if (!attempt || would_work(event, [&](Event& copy) { attempt(copy, id.round); }))
    ways.push_back(go_on(fmt::format("record it as a new result of round {}", id.round)));
  const bool fits_before =
      attempt && id.round > 1 && would_work(event, [&](Event& copy) { attempt(copy, id.round - 1); });
  if (fits_before)
    ways.insert(ways.begin(), {fmt::format("correct round {}", id.round - 1), option("round", id.round - 1)});
  scope.consent.require(question(
      "nothing-to-correct",
      fmt::format("there is nothing to correct: {}, table {} ({}) has no result",
                  round_name(event, id.division, id.round), *event[id].table, match_line(event, event[id])),
      ways, fits_before ? "" : "check the table and the round"));
}

views::Receipt conclude_one(Session& session, MatchId match, const Recorded& recorded) {
  const std::string line = match_line(session.event(), match);
  views::Receipt receipt =
      conclude(session, {capitalised(line), recorded.was}, recorded.notices, "Already recorded: " + line);
  receipt.details = views::json_part({{"matches", views::matches_json(session.event(), {match})}});
  return receipt;
}

views::Receipt conclude_many(Session& session, std::string_view verb, const std::vector<MatchId>& matches,
                             const std::string& was, const Notices& notices) {
  const auto lines = mapped(matches, [&](MatchId match) { return match_line(session.event(), match); });
  views::Receipt receipt = conclude_list(
      session, fmt::format("{} {}", verb, counted(std::ssize(matches), "result")), lines, was, notices);
  receipt.details = views::json_part({{"matches", views::matches_json(session.event(), matches)}});
  return receipt;
}

// Returns advice to swap seats, or an empty message if a swap would not help. Two players who are reported to
// have met may really have played each other, although the latest round pairs them differently.
Message swap_advice(const Event& event, const MatchRow& row) {
  if (row.names.size() != 2 || !event.is_head_to_head()) return {};
  const PlayerId player = find_player(event, row.names[0]);
  const PlayerId opponent = find_player(event, row.names[1]);
  const MatchId real = match_of(event, player, row.round);
  const auto paired_with = event[real].opponent_of(player);
  if (!paired_with || opponent == player || real.round != event[real.division].rounds_paired() ||
      !would_work(event, [&](Event& copy) { swap_seats(copy, *paired_with, opponent, Results::keep); }))
    return {};
  return "; if they really sat so, use " +
         suggest("pair", {operand_for(event, *paired_with), operand_for(event, opponent)}).with("swap");
}

// Calls `find`. If that fails because the players are not paired, the advice of swap_advice is added to the
// Error.
template <class Locate>
Located locate_with_swap_advice(const Event& event, const MatchRow& row, const Locate& find) {
  try {
    return find();
  } catch (const Error& error) {
    if (error.cause().code != "not-paired") throw;
    throw error.with_fixes([&](Message& fix) { fix += swap_advice(event, row); });
  }
}

// Records the results in one file.
class FileReport {
 public:
  FileReport(Event& event, std::optional<int> round, Overwriting overwriting)
      : event_(event), directory_(event_), round_(round), overwriting_(overwriting) {}

  void read(const formats::TableFile& file) {
    const formats::MatchRows read =
        formats::read_match_rows(file, formats::RowsOf::results, event_.game(), event_.rules);
    notes_ = read.notes;
    all_or_none(read.rows, [&](const MatchRow& row) { take(row); });
  }

  // Returns the first match that got a result, or nothing if any earlier result was replaced.
  std::optional<MatchId> first_if_all_new() const {
    return changed_.empty() || !old_values_.empty() ? std::nullopt : std::optional(changed_.front());
  }

  bool names_a_round() const { return names_a_round_; }

  // Asks for consent if the file's scores repeat those of an earlier round. Rows that give only a table and a
  // score fit any round, so an old file may be given again by mistake. For the previous round, three quarters
  // of the scores are enough, as a few may have been corrected since.
  void ask_if_repeated(const Consent& consent) const {
    if (changed_.empty() || rows_without_round_.empty()) return;
    const int round = changed_.front().round;
    const auto rows = std::ssize(rows_without_round_);
    // With only one or two rows, look at the previous round alone: so few scores are likely to match some
    // older round by chance.
    for (int back = 1; back < round && (back == 1 || rows > 2); ++back) {
      const auto same =
          std::ranges::count_if(rows_without_round_, [&](MatchId id) { return repeats(id, back); });
      if (back == 1 ? 4 * same < 3 * rows : same < rows) continue;
      consent.require(question(
          "repeated-scores",
          fmt::format("this file names no round and no players, and its scores repeat those of round {}",
                      round - back),
          {go_on(fmt::format("record them for round {}", round))},
          "check that it is the right file, or name its round with " + option("round", blank("N"))));
    }
  }

  views::Receipt conclude(Session& session) && {
    notices_.erase(std::unique(notices_.begin(), notices_.end()), notices_.end());
    views::Receipt receipt = conclude_many(session, "Recorded", changed_, join(old_values_, "; "), notices_);
    receipt.diagnostics = std::move(notes_);
    return receipt;
  }

 private:
  void take(MatchRow row) {
    if (!row.round) row.round = round_;
    const auto [match, result] =
        locate_with_swap_advice(event_, row, [&] { return locate(event_, directory_, row); });
    if (!row.division.empty() && find_division(event_, row.division) != match.division)
      throw refused("not-paired", fmt::format("{} is not in {}", match_line(event_, match), row.division),
                    "correct the division or the table");
    if (event_[match].is_bye() && !row.result) return;
    if (!result)
      return notes_.note("no-score", row.place, "no score is given for " + match_line(event_, match));

    names_a_round_ = names_a_round_ || row.round;
    // A row that names a player who sits alone, as in TIMELINE, also fits every round.
    if (!row.round && (row.names.empty() || event_.game_traits().most_seats == 1))
      rows_without_round_.push_back(match);
    if (const auto [first, fresh] = seen_.try_emplace(match, row.place.line, *result);
        !fresh && first->second.second != result) {
      throw refused(
          "conflicting-rows",
          fmt::format("line {} gives another result for {}", first->second.first, match_line(event_, match)),
          "keep the right one");
    }
    const Recorded recorded = record(event_, match, *result, overwriting_);
    if (recorded.changed) changed_.push_back(match);
    if (!recorded.was.empty()) old_values_.push_back(recorded.was);
    append(notices_, recorded.notices);
  }

  // Returns whether this match has the same result as its table had `back` rounds earlier.
  bool repeats(MatchId id, int back) const {
    if (id.round <= back) return false;
    const std::vector<Match>& earlier = event_[id.division].rounds[id.round - back - 1].matches;
    const auto then = std::ranges::find(earlier, event_[id].table, &Match::table);
    return then != earlier.end() && then->result == event_[id].result;
  }

  Event& event_;
  Directory directory_;
  std::optional<int> round_;  // the round for rows that name none
  Overwriting overwriting_;
  std::map<MatchId, std::pair<int, Result>> seen_;  // each match's first line in the file, and its result
  std::vector<MatchId> changed_;
  std::vector<MatchId> rows_without_round_;
  bool names_a_round_ = false;
  std::vector<std::string> old_values_;
  Notices notices_;
  Diagnostics notes_;
};

}  // namespace

views::Receipt report_result(const Scope& scope, const MatchRow& row, Overwriting overwriting) {
  Session session = Session::to_change(scope.workspace);
  Event& event = session.event();
  // Check the score first, so that a bad score is reported before a bad table.
  fitted(row.result.value(), event.scoring().best_of);
  const auto [match, result] = locate_with_swap_advice(event, row, [&] { return locate(event, row); });
  const Attempt in_round = [&](Event& copy, int round) {
    MatchRow moved = row;
    moved.round = round;
    const Located there = locate(copy, moved);
    record(copy, there.match, *there.result, overwriting);
  };
  if (row.round && overwriting.correct == Overwriting::Correct::yes && event[match].is_open()) {
    // A result that cannot be recorded there at all is refused, and not asked about.
    Event copy = event;
    in_round(copy, match.round);
  }
  ask_if_nothing_to_correct(scope, event, match, overwriting, row.round ? Attempt() : in_round);
  return conclude_one(session, match, record(event, match, *result, overwriting));
}

views::Receipt report_file(const Scope& scope, const formats::TablePath& source, std::optional<int> round,
                           Overwriting overwriting) {
  const formats::TableFile file = formats::read_table_file(source);
  Session session = Session::to_change(scope.workspace);
  FileReport report(session.event(), round, overwriting);
  report.read(file);
  if (const auto match = report.first_if_all_new()) {
    const Attempt in_round = [&](Event& copy, int other) { FileReport(copy, other, overwriting).read(file); };
    ask_if_nothing_to_correct(scope, session.saved(), *match, overwriting,
                              report.names_a_round() ? Attempt() : in_round);
  }
  report.ask_if_repeated(scope.consent);
  return std::move(report).conclude(session);
}

views::Receipt report_sheet(const Scope& scope, Catalogs& catalogs, int table, std::optional<int> round,
                            const std::string& path, bool at_time, Overwriting overwriting) {
  const formats::TextFile sheet = formats::read_text(path);
  Session session = Session::to_change(scope.workspace);
  const MatchId match = match_at(session.event(), table, round);
  ask_if_nothing_to_correct(scope, session.event(), match, overwriting);
  // The decks on file hold their own cards, so the event's catalog is wanted only where one is missing.
  if (!std::ranges::all_of(session.event()[match].seats,
                           [&](PlayerId player) { return session.deck_of(player).has_value(); }))
    catalogs.use_those_of_event(session.event().catalogs);
  const RefereedMatch played =
      referee_table(sheet, setting_of(session, scope, match), catalogs, {at_time, scope.consent});
  Recorded recorded = record_table(session, match, played, Source::sheet, overwriting);
  if (played.invented && !catalogs.used_invented()) recorded.notices.emplace_back(views::invented_notice);
  return conclude_one(session, match, recorded);
}

views::Receipt report_simulated(const Scope& scope, std::optional<int> table,
                                const analysis::Progress& progress) {
  Session session = Session::to_change(scope.workspace);
  const Event& event = session.event();
  require_paired(event, 1);
  std::vector<MatchId> matches = table ? std::vector{match_at(event, *table)} : open_matches(event);
  if (table && !event[matches.front()].is_open()) {
    throw refused("already-reported", "there is already a result for " + match_line(event, matches.front()),
                  "only open tables are simulated");
  }
  const Notices notices = simulate(session, scope, matches, progress);
  return conclude_many(session, "Simulated", matches, "", notices);
}

views::Receipt give_penalty(const Scope& scope, const std::string& player, std::optional<int> round,
                            PenaltyKind kind, const std::string& reason, Overwriting overwriting) {
  Session session = Session::to_change(scope.workspace);
  Event& event = session.event();
  const PlayerId id = find_player(event, player);
  const Recorded recorded = penalise(event, id, round, kind, reason, overwriting);
  return conclude(session,
                  {fmt::format("Penalty for {} ({}): {}", event[id].name, penalty_kinds[kind], tidy(reason)),
                   recorded.was},
                  recorded.notices);
}

views::Receipt take_back_penalty(const Scope& scope, const std::string& player, std::optional<int> round,
                                 PenaltyKind kind) {
  Session session = Session::to_change(scope.workspace);
  const PlayerId id = find_player(session.event(), player);
  const Notices notices = withdraw_penalty(session.event(), id, round, kind);
  return conclude(
      session, {fmt::format("Withdrew a {} of {}", penalty_kinds[kind], session.event()[id].name)}, notices);
}

}  // namespace steward::app
