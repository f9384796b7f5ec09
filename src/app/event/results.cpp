#include "app/event/results.hpp"

#include <map>

#include <fmt/format.h>

#include "app/event/tables.hpp"
#include "base/all_or_none.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "formats/event/results.hpp"
#include "formats/event/table_rows.hpp"
#include "tournament/event/penalties.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/stages/schedule.hpp"
#include "views/event/matches.hpp"
#include "views/json.hpp"

namespace steward::app {
namespace {

using namespace tournament;

// A correction that replaces nothing was probably meant for the round before.
Diagnostics if_nothing_was_corrected(const Event& event, const std::vector<MatchId>& changed,
                                     const std::string& was, Overwriting overwriting) {
  Diagnostics warnings;
  if (overwriting.correct == Overwriting::Correct::no || changed.empty() || !was.empty()) return warnings;
  const MatchId id = changed.front();
  Match before = event[id];
  before.result.reset();
  const std::string cause =
      fmt::format("there was nothing to correct: {}, table {} ({}) had no result",
                  round_name(event, id.division, id.round), *before.table, match_line(event, before));
  const Message fix = id.round == 1 ? Message("check the table")
                                    : "to correct an earlier round, add " + option("round", id.round - 1);
  if (overwriting.correct == Overwriting::Correct::only) throw refused(nothing_to_correct, cause, fix);
  warnings.warning(nothing_to_correct, {}, cause + ", and now has this one",
                   "if that is wrong, " + suggest("undo") + " takes it back; " + fix);
  return warnings;
}

views::Receipt conclude_one(Session& session, MatchId match, const Recorded& recorded,
                            Overwriting overwriting) {
  const Diagnostics warnings = if_nothing_was_corrected(
      session.event(), std::vector(recorded.changed ? 1 : 0, match), recorded.was, overwriting);
  const std::string line = match_line(session.event(), match);
  views::Receipt receipt =
      conclude(session, {capitalised(line), recorded.was}, recorded.notices, "Already recorded: " + line);
  receipt.diagnostics = warnings;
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

Claim claim_in(const MatchRow& row, std::optional<int> round) {
  if (row.player1.empty() && !row.table)
    throw bad_input("bad-row", "this row names no table and no player", "add one of them");
  return {.round = row.round ? row.round : round,
          .table = row.table,
          .player = row.player1.empty() ? std::nullopt : std::optional(row.player1),
          .opponent = row.is_bye ? "" : row.player2,
          .result = row.result.value_or(Result{})};
}

// The results of one file.
class FileReport {
 public:
  FileReport(Session& session, Overwriting overwriting)
      : session_(session), event_(session.event()), directory_(event_), overwriting_(overwriting) {}

  void take(const MatchRow& row, std::optional<int> round) {
    opponent_in(row, directory_);  // so that an unknown name is blamed on its own cell
    const auto [match, result] = locate(event_, directory_, claim_in(row, round));
    take(row.place, row.division, match, row.result ? std::optional(result) : std::nullopt);
  }

  void take(const TableRows& rows, std::optional<int> round) {
    if (rows.round) round = rows.round;
    if (!rows.report)
      return take(rows.place, rows.division, match_at(event_, *rows.table, round), std::nullopt);
    const auto [match, result] =
        locate(event_, directory_,
               {.round = round, .table = rows.table, .game = TableClaim{*rows.report, rows.names}});
    take(rows.place, rows.division, match, result);
  }

  views::Receipt conclude(Diagnostics notes) && {
    notices_.erase(std::unique(notices_.begin(), notices_.end()), notices_.end());
    notes.add(if_nothing_was_corrected(event_, changed_, join(were_, ""), overwriting_));
    views::Receipt receipt = conclude_many(session_, "Recorded", changed_, join(were_, "; "), notices_);
    notes.add(notes_);
    receipt.diagnostics = std::move(notes);
    return receipt;
  }

 private:
  void take(const Place& place, const std::string& division, MatchId match,
            const std::optional<Result>& result) {
    if (!division.empty() && find_division(event_, division) != match.division)
      throw refused("not-paired", fmt::format("{} is not in {}", match_line(event_, match), division),
                    "correct the division or the table");
    if (event_[match].is_bye() && !result) return;
    if (!result) return notes_.note("no-score", place, "no score is given for " + match_line(event_, match));
    if (const auto [first, fresh] = seen_.try_emplace(match, place.line, *result);
        !fresh && first->second.second != result) {
      throw refused(
          "conflicting-rows",
          fmt::format("line {} gives another result for {}", first->second.first, match_line(event_, match)),
          "keep the right one");
    }
    const Recorded recorded = record(event_, match, *result, overwriting_);
    if (recorded.changed) changed_.push_back(match);
    if (!recorded.was.empty()) were_.push_back(recorded.was);
    append(notices_, recorded.notices);
  }

  Session& session_;
  Event& event_;
  Directory directory_;
  Overwriting overwriting_;
  std::map<MatchId, std::pair<int, Result>> seen_;  // with the line
  std::vector<MatchId> changed_;
  std::vector<std::string> were_;
  Notices notices_;
  Diagnostics notes_;
};

}  // namespace

views::Receipt report_result(const Scope& scope, const Claim& claim, Overwriting overwriting) {
  Session session = Session::to_change(scope.workspace);
  // A bad score is named before a bad table.
  fitted(claim.result, session.event().scoring().best_of);
  const auto [match, result] = locate(session.event(), claim);
  return conclude_one(session, match, record(session.event(), match, result, overwriting), overwriting);
}

views::Receipt report_file(const Scope& scope, const formats::TablePath& source, std::optional<int> round,
                           Overwriting overwriting) {
  const formats::TableFile file = formats::read_table_file(source);
  Session session = Session::to_change(scope.workspace);
  const Event& event = session.event();
  FileReport report(session, overwriting);
  if (event.has_tables()) {
    const formats::TablesRead read = formats::read_table_rows(file, formats::RowsOf::results, event.game());
    all_or_none(read.tables, [&](const TableRows& rows) { report.take(rows, round); });
    return std::move(report).conclude(read.notes);
  }
  const formats::MatchRows read =
      formats::read_match_rows(file, formats::RowsOf::results, event.scoring().best_of);
  all_or_none(read.rows, [&](const MatchRow& row) { report.take(row, round); });
  return std::move(report).conclude(read.notes);
}

views::Receipt report_sheet(const Scope& scope, Catalogs& catalogs, int table, std::optional<int> round,
                            const std::string& path, Overwriting overwriting) {
  const formats::TextFile sheet = formats::read_text(path);
  Session session = Session::to_change(scope.workspace);
  const MatchId match = match_at(session.event(), table, round);
  const TableResult played = referee_table(sheet, setting_of(session, scope, match), catalogs);
  Recorded recorded = record_table(session, match, played, Source::sheet, overwriting);
  if (played.invented && !catalogs.used_invented()) recorded.notices.emplace_back(views::invented_notice);
  return conclude_one(session, match, recorded, overwriting);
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
                  {fmt::format("Penalty for {} ({}): {}", event[id].name, penalty_kinds[kind],
                               event.penalties.back().reason),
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
