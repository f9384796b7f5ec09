#include "app/event_choice.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "store/event_list.hpp"

namespace steward::app {
namespace {

std::string choices(const EventEntries& events) {
  std::vector<std::string> names(events.size());
  // The newest first, as a long list is cut short.
  std::ranges::transform(events, names.rbegin(), in_quotes, &store::EventEntry::name);
  return "add --event with " + or_list(names);
}

Error unknown_event(const EventEntries& events, const std::string& name) {
  NearestName nearest(name);
  for (const store::EventEntry& event : events) nearest.consider(event.name);
  return bad_input(
      "unknown-event", "there is no event called " + in_quotes(name),
      nearest.best() ? fmt::format("did you mean {}?", in_quotes(*nearest.best())) : choices(events));
}

}  // namespace

std::optional<store::EventId> event_named(const EventEntries& events, const std::string& name) {
  const auto found =
      std::ranges::find(events, person_key(name), [](const auto& event) { return person_key(event.name); });
  return found == events.end() ? std::nullopt : std::optional(found->id);
}

store::EventId choose_event(const EventEntries& events, const std::optional<std::string>& name,
                            IfAllFinished otherwise, Wanted wanted) {
  if (events.empty())
    throw bad_input("no-event", "the database holds no event",
                    "start one with " + suggest("event new", {blank("NAME")}));
  if (name) {
    if (const auto id = event_named(events, *name)) return *id;
    throw unknown_event(events, *name);
  }
  EventEntries tournaments = events;
  std::erase_if(tournaments, [](const store::EventEntry& event) { return event.is_log; });
  const bool has_one = otherwise == IfAllFinished::take_latest
                           ? !tournaments.empty()
                           : !std::ranges::all_of(tournaments, &store::EventEntry::finished);
  if (wanted == Wanted::tournament && has_one) return choose_event(tournaments, name, otherwise, Wanted::any);

  EventEntries running = events;
  std::erase_if(running, [](const store::EventEntry& event) { return event.finished; });
  if (running.size() > 1) {
    throw bad_input("several-events", fmt::format("{} events are unfinished", running.size()),
                    choices(running));
  }
  if (running.size() == 1) return running.front().id;
  if (otherwise == IfAllFinished::take_latest) return events.back().id;
  throw refused("event-finished", fmt::format("no event is running: {} is finished", events.back().name),
                "start one with " + suggest("event new", {blank("NAME")}) + ", or go back to it with " +
                    suggest("event reopen"));
}

std::optional<store::EventId> event_for_records(const EventEntries& events,
                                                const std::optional<std::string>& name) {
  if (name) return event_named(events, *name);
  if (std::ranges::all_of(events, &store::EventEntry::finished)) return std::nullopt;
  return choose_event(events, name, IfAllFinished::refuse, Wanted::any);
}

bool must_be_named(const EventEntries& events, store::EventId id) {
  const auto own = std::ranges::find(events, id, &store::EventEntry::id);
  const bool is_log = own != events.end() && own->is_log;
  const bool is_finished = own != events.end() && own->finished;
  return std::ranges::any_of(events, [&](const store::EventEntry& other) {
    return other.id != id && (is_log || !other.is_log) && (!other.finished || (is_finished && other.id > id));
  });
}

}  // namespace steward::app
