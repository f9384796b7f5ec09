#include "app/records/timeline.hpp"

#include <fmt/format.h>

#include "app/session.hpp"
#include "store/timeline_records.hpp"
#include "views/json.hpp"

namespace steward::app {

namespace {

std::string summary_of(const timeline::Record& record) {
  if (!record.placed) return record.name + " won";
  return fmt::format("{} placed {}{}{}", record.name, *record.placed,
                     record.cards ? fmt::format(" of {}", *record.cards) : "",
                     record.won && !record.seed ? ", and won" : "");
}

}  // namespace

RecordedTimeline record_timeline(const Workspace& workspace, timeline::Record record, const LogTerms& log) {
  Session session = session_for(workspace, log, "TIMELINE");
  store::Change& change = session.change();
  const auto earlier = store::load_timeline_records(session.database(), session.id());
  std::optional<timeline::Record> old;
  if (log.corrects()) old = game_among(session, earlier, log.game, suggest("timeline results").with("games"));
  record.number = old ? old->number : earlier.empty() ? 1 : earlier.back().number + 1;
  record.date = log.date ? log.date : old ? old->date : today();
  const std::string& event = session.event().name;
  views::Receipt receipt{
      .event = event,
      .changed = true,
      .lines = {fmt::format("Recorded in {}.", event),
                fmt::format("Game {}: {}.", record.number, summary_of(record))},
      .diagnostics = warnings_before_recording(session, events::EventGame::timeline, {record.name}),
      .details = views::json_part({{"game", record.number}, {"won", record.won}})};
  const std::string was = old ? summary_of(*old) : "";
  if (old) receipt.lines.push_back("Was: " + was);
  store::save_record(change, record);
  session.commit({fmt::format("TIMELINE game {}: {}", record.number, summary_of(record)), was});
  return {fmt::format("game {} in {}", record.number, event), std::move(receipt)};
}

views::Receipt remove_timeline_game(const Workspace& workspace, int number) {
  Session session = Session::to_change(workspace, Wanted::any);
  const timeline::Record game =
      game_among(session, store::load_timeline_records(session.database(), session.id()), number,
                 suggest("timeline results").with("games"));
  store::erase_record(session.change(), game);
  return conclude_removal(session, fmt::format("TIMELINE game {}", number), summary_of(game));
}

views::Leaderboard timeline_results(const Workspace& workspace, NameStyle names) {
  Session session = Session::to_read(workspace, Wanted::any);
  return views::leaderboard_of(
      session.event().name,
      with_names(names, store::load_timeline_records(session.database(), session.id())));
}

}  // namespace steward::app
