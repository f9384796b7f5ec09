#include "app/commission/results.hpp"

#include <algorithm>

#include "app/session.hpp"
#include "rules/games.hpp"
#include "store/commission_records.hpp"

namespace steward::app {

using namespace commission;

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

views::Receipt record_commission(const Workspace& workspace, Record record, Overwrite overwrite) {
  using Change = views::RecordChange;
  const std::string title(title_of(Game::commission));
  const bool corrects = overwrite == Overwrite::allowed;
  Session session = corrects ? Session::to_change(workspace) : Session::to_record(workspace, title);
  store::Change& change = session.change();
  std::vector<Record> records = store::load_commission_records(session.database(), session.id());
  record.game = records.empty() ? 1 : records.back().game + 1;

  std::erase_if(records, [&](const Record& other) { return !other.deal || other.deal != record.deal; });
  if (record.deal && !record.table) record.table = table_for(record, records);
  std::string was;
  if (const auto earlier = std::ranges::find(records, record.table, &Record::table);
      earlier != records.end()) {
    record.game = earlier->game;
    if (earlier->result == record.result && have_same_players(*earlier, record))
      return views::receipt_of(session.event().name, record, Change::unchanged);
    was = views::summary_of(*earlier);
    if (!corrects)
      throw refused("already-recorded", "this table has a result for this deal. " + was,
                    "add --correct to replace it, or give another --table");
  } else if (corrects) {
    throw refused(
        "nothing-to-correct", "no game with this deal and table is recorded",
        "give the seed, options and --table that were recorded, or take a game back with " + suggest("undo"));
  }
  store::save_record(change, record);
  session.commit({title + ". " + views::summary_of(record), was});
  return views::receipt_of(session.event().name, record, was.empty() ? Change::added : Change::corrected);
}

views::CommissionResults commission_results(const Workspace& workspace) {
  Session session = Session::to_read(workspace, Wanted::any);
  const std::vector<Record> records = store::load_commission_records(session.database(), session.id());
  return {session.event().name, rank_by_deal(records), std::ranges::any_of(records, &Record::invented)};
}

}  // namespace steward::app
