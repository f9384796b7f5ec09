#include "views/saints/recorded.hpp"

#include <fmt/core.h>

#include "views/diagnostics.hpp"
#include "views/history/leaderboard.hpp"
#include "views/saints/scores.hpp"
#include "views/terminal.hpp"

namespace steward::views {

std::string render(const SaintsRecorded& recorded, AsText) {
  const saints::Record& record = recorded.record;
  return wrap(fmt::format("Recorded game {} of {}: {}.", record.number, recorded.event, summary_of(record))) +
         '\n' + winners_text(record.results()) + diagnostics_text(recorded.notes);
}

Json::Object render(const SaintsRecorded& recorded, AsJson) {
  Json::Object json = json_of(recorded.record);
  json.push_back({"event", recorded.event});
  json.push_back({"diagnostics", diagnostics_json(recorded.notes)});
  return json;
}

}  // namespace steward::views
