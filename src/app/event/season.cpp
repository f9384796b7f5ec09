#include "app/event/season.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "store/events.hpp"
#include "views/json.hpp"

namespace steward::app {
namespace {

using namespace tournament;

Season season_in(store::Database& database, const SeasonTerms& terms, std::optional<store::EventId> except) {
  EventEntries events = store::list_events(database);
  for (const std::string& pattern : terms.patterns) {
    if (std::ranges::any_of(
            events, [&](const store::EventEntry& entry) { return fits_pattern(entry.name, pattern); }))
      continue;
    throw bad_input("unknown-event", "no event's name fits " + in_quotes(pattern),
                    "put * for any text, as in \"Week *\"; " + suggest("event list") + " shows the names");
  }
  std::ranges::stable_sort(events, {}, &store::EventEntry::date);
  SeasonBuilder season(terms);
  std::map<std::string, std::string> divisions;
  for (const store::EventEntry& entry : events) {
    if (entry.is_log || entry.id == except || !terms.takes(entry.name, entry.date)) continue;
    Event event = store::load_event(database, entry.id);
    for (const Division& division : event.divisions)
      divisions.emplace(person_key(division.name), division.name);
    season.add(std::move(event));
  }
  if (terms.division && !divisions.empty() && !divisions.contains(person_key(*terms.division))) {
    throw bad_input("unknown-division",
                    "no event of this season has the division " + in_quotes(*terms.division),
                    "use " + or_list(mapped(divisions, [](const auto& keyed) { return keyed.second; })));
  }
  return std::move(season).finish();
}

std::string options_line(const SeasonOptions& options) {
  std::vector<std::string> parts;
  for (const auto& [name, values] : options) {
    for (const std::string& value : values)
      parts.push_back(name + ' ' +
                      (value.find_first_of(" *") == std::string::npos ? value : in_quotes(value)));
  }
  return parts.empty() ? "none" : join(parts, " ");
}

}  // namespace

Season season_of(const Workspace& workspace, const SeasonTerms& terms) {
  store::Database database = open_database(workspace, store::Access::read);
  return season_in(database, terms, std::nullopt);
}

Season season_before(Session& session, SeasonTerms terms) {
  terms.game = session.event().game();
  return season_in(session.database(), terms, session.id());
}

SeasonOptions stored_season_options(const Workspace& workspace) {
  store::Database database = open_database(workspace, store::Access::read);
  return store::load_season_options(database);
}

views::Receipt set_season_options(const Workspace& workspace, const SeasonOptions& given,
                                  EarlierOptions earlier) {
  store::Database database =
      open_database(workspace, given.empty() ? store::Access::write : store::Access::create);
  const SeasonOptions before = store::load_season_options(database);
  SeasonOptions after = given;
  if (earlier == EarlierOptions::keep) after.insert(before.begin(), before.end());
  store::Change change(database, store::the_season, store::next_command(database));
  store::save_season_options(change, before, after);
  const store::Description description{"The season's options: " + options_line(after), options_line(before)};
  change.describe(description);
  views::Receipt receipt{.changed = !change.empty(),
                         .lines = {description.summary},
                         .details = views::json_part({{"options", after}})};
  if (change.empty()) return receipt;
  database.commit();
  if (!before.empty()) receipt.lines.push_back("Was: " + description.was);
  return receipt;
}

}  // namespace steward::app
