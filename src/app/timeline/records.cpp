#include "app/timeline/records.hpp"

#include <fmt/format.h>

#include "app/session.hpp"
#include "store/timeline_records.hpp"

namespace steward::app {

std::string record_timeline(const Workspace& workspace, timeline::Record record) {
  Session session = Session::to_record(workspace, "TIMELINE");
  store::Change& change = session.change();
  const auto earlier = store::load_timeline_records(session.database(), session.id());
  record.number = earlier.empty() ? 1 : earlier.back().number + 1;
  store::save_record(change, record);
  session.commit({fmt::format("TIMELINE game {}: {} placed {} of {}", record.number, record.name,
                              record.placed, record.cards)});
  return fmt::format("game {} in {}", record.number, session.event().name);
}

views::Leaderboard timeline_results(const Workspace& workspace) {
  Session session = Session::to_read(workspace, Wanted::any);
  return views::leaderboard_of(session.event().name,
                               store::load_timeline_records(session.database(), session.id()));
}

}  // namespace steward::app
