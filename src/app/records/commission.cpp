#include "app/records/commission.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/session.hpp"
#include "rules/core/seating.hpp"
#include "rules/games.hpp"
#include "store/commission_records.hpp"

namespace steward::app {

using namespace commission;

namespace {

Error table_is_taken(const Record& earlier, const char* fix) {
  return refused("already-recorded", "this table has a result for this deal. " + views::summary_of(earlier),
                 fix);
}

// Settles the record's table, and finds the game whose place it would take.
std::optional<Record> replaced_by(Record& record, Session& session, std::vector<Record> records,
                                  const LogTerms& log) {
  auto named = log.game ? std::optional(game_among(session, records, log.game, suggest("commission results")))
                        : std::nullopt;
  std::erase_if(records, [&](const Record& other) {
    return !other.deal || other.deal != record.deal || other.number == log.game;
  });
  if (named && !record.table) record.table = named->table;
  if (record.deal && !record.table) record.table = table_for(record, records);
  const auto at_its_table = std::ranges::find(records, record.table, &Record::table);
  if (at_its_table == records.end()) return named;
  if (named) throw table_is_taken(*at_its_table, "give another --table");
  return *at_its_table;
}

void ask_about_repeat(const std::vector<Record>& records, const Record& record, const Consent& consent) {
  const auto same = std::ranges::find_if(records, [&](const Record& other) {
    return other.date == record.date && other.table == record.table && other.result == record.result &&
           have_same_players(other, record);
  });
  if (same != records.end()) consent.require(same_game_as(same->number));
}

}  // namespace

Record reported_commission(const Setup& setup, std::optional<Seed> seed, const Result& result,
                           Catalogs& catalogs) {
  const auto cards = seed ? catalogs.cards(Game::commission) : std::nullopt;
  if (!cards) return record_of(setup, seed, result);
  const Catalog catalog(*cards);
  return record_of(setup, deal(setup, catalog, *seed), catalog, result);
}

Record replayed_commission(const ReplayedCommission& game) {
  if (const auto result = result_of(game.replay.referee.table()))
    return record_of(game.log.setup, game.log.deal, game.catalog, *result);
  throw refused("unfinished-game", "the game in this log is not over",
                suggest("commission replay", {game.log.file}) + " shows where it stops")
      .at({game.log.file});
}

views::Receipt record_commission(const Workspace& workspace, Record record, const LogTerms& log) {
  using Change = views::RecordChange;
  const std::string title(title_of(Game::commission));
  Session session = session_for(workspace, log, title);
  store::Change& change = session.change();
  const std::vector<Record> records = store::load_commission_records(session.database(), session.id());
  const std::optional<Record> earlier = replaced_by(record, session, records, log);
  if (earlier && !log.game && earlier->result == record.result && have_same_players(*earlier, record) &&
      (!log.date || log.date == earlier->date))
    return views::receipt_of(session.event().name, *earlier, Change::unchanged);
  if (earlier && !log.corrects())
    throw table_is_taken(*earlier, "add --correct to replace it, or give another --table");
  if (!earlier && log.corrects()) {
    throw refused("nothing-to-correct", "no game with this deal and table is recorded",
                  "give the seed, options and --table that were recorded, or the game's number with --game, "
                  "or take a game back with " +
                      suggest("undo"));
  }

  Diagnostics notes =
      warnings_before_recording(session, events::EventGame::commission, player_names(record.setup.players));
  record.number = earlier ? earlier->number : records.empty() ? 1 : records.back().number + 1;
  record.date = log.date ? log.date : earlier ? earlier->date : today();
  if (earlier) store::erase_record(change, *earlier);
  if (!earlier && !record.deal) ask_about_repeat(records, record, log.consent);
  store::save_record(change, record);
  session.commit({title + ". " + views::summary_of(record), earlier ? views::summary_of(*earlier) : ""});
  views::Receipt receipt =
      views::receipt_of(session.event().name, record, earlier ? Change::corrected : Change::added);
  receipt.diagnostics = std::move(notes);
  return receipt;
}

views::Receipt remove_commission_game(const Workspace& workspace, int number) {
  Session session = Session::to_change(workspace, Wanted::any);
  const Record game = game_among(session, store::load_commission_records(session.database(), session.id()),
                                 number, suggest("commission results"));
  store::erase_record(session.change(), game);
  return conclude_removal(session, fmt::format("game {} of {}", number, title_of(Game::commission)),
                          views::summary_of(game));
}

views::CommissionResults commission_results(const Workspace& workspace, NameStyle names) {
  Session session = Session::to_read(workspace, Wanted::any);
  const std::vector<Record> records =
      with_names(names, store::load_commission_records(session.database(), session.id()));
  return {session.event().name, rank_by_deal(records), std::ranges::any_of(records, &Record::invented),
          standings(records)};
}

}  // namespace steward::app
