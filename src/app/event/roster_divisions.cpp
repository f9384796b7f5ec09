#include "app/event/roster_divisions.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/event/ages.hpp"
#include "tournament/event/lookup.hpp"
#include "tournament/operations/settings.hpp"

namespace steward::app {

using namespace tournament;
using formats::Roster;
using formats::RosterLine;

namespace {

// Throws one Error for all the divisions that the sheet's division column names and the event lacks.
void refuse_unknown_divisions(const Roster& roster, const Event& event) {
  constexpr std::size_t most_named = 12;
  std::set<std::string> seen;
  std::vector<std::string> unknown;
  Place place = *roster.division_heading;
  for (const RosterLine& line : roster.lines) {
    const auto& name = line.details.division;
    if (!name || unknown.size() > most_named || !seen.insert(person_key(*name)).second) continue;
    try {
      find_division(event, *name);
    } catch (const Error&) {
      if (unknown.empty()) place.line = line.place.line;
      unknown.push_back(*name);
    }
  }
  if (unknown.empty()) return;
  const Message skip = "leave the column unread with " + option("column", "division=");
  if (std::ranges::all_of(unknown,
                          [](const std::string& name) { return formats::parse_ages(name).has_value(); })) {
    throw bad_input("unknown-division", "the column of divisions holds ages",
                    "make divisions of them, as with " + option("ages", "Juniors=7-10") + "; or " + skip)
        .at(place);
  }
  Suggestion add = suggest("event set");
  for (const std::string& name : unknown) add = add.with("add-division", name);
  const bool can_add = unknown.size() <= most_named && join(unknown, "").find(':') == std::string::npos;
  throw bad_input("unknown-division",
                  fmt::format("{} has no division {}", event.name, or_list(mapped(unknown, in_quotes))),
                  "use " + or_list(mapped(event.divisions, &Division::name)) +
                      (can_add ? "; or add what is missing with " + add : Message()) + "; or " + skip)
      .at(place);
}

}  // namespace

std::string make_divisions(Event& event, const std::vector<std::string>& wanted) {
  const auto names = [&] { return mapped(event.divisions, &Division::name); };
  const std::vector<std::string> before = names();
  ensure_divisions(event, wanted);
  return names() == before ? "" : fmt::format("Divisions: {}.", and_list(names()));
}

void settle_divisions(Roster& roster, const Event& event) {
  if (!roster.division_heading) return;
  if (!roster.division_is_optional || event.has_divisions()) return refuse_unknown_divisions(roster, event);
  for (RosterLine& line : roster.lines) line.details.division.reset();
  roster.notes.warning("unused-column", *roster.division_heading,
                       event.name + " has no divisions, so this column was not used",
                       "to use it, add the divisions, and import again with " + option("update"));
}

}  // namespace steward::app
