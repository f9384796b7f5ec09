#include "app/event_choice.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "store/event_list.hpp"

namespace steward::app {
namespace {

std::string choices(const EventEntries& events) {
  std::vector<std::string> names(events.size());
  // List the newest event first, because a long list is truncated.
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

EventEntries events_where(EventEntries events,
                          const std::function<bool(const store::EventEntry&)>& is_wanted) {
  std::erase_if(events, std::not_fn(is_wanted));
  return events;
}

// Returns the only unfinished event, or nothing if all are finished. Throws an Error if several are
// unfinished.
std::optional<store::EventId> only_running(const EventEntries& events) {
  const EventEntries running = events_where(events, std::not_fn(&store::EventEntry::finished));
  if (running.size() > 1)
    throw bad_input("several-events", fmt::format("{} events are unfinished", running.size()),
                    choices(running));
  return running.empty() ? std::nullopt : std::optional(running.front().id);
}

store::EventId changed_last(const EventEntries& events) {
  return std::ranges::max(events, {},
                          [](const store::EventEntry& event) {
                            return std::tuple(event.last_change, !event.finished, event.id);
                          })
      .id;
}

std::optional<store::EventId> named_or_companion_log(const EventEntries& events, const std::string& name,
                                                     events::EventGame game) {
  const auto named = event_named(events, name);
  return named ? named : event_named(events, companion_log_name(name, game));
}

}  // namespace

store::EventId choose_event(const EventEntries& events, const std::optional<std::string>& name,
                            IfAllFinished otherwise) {
  if (events.empty())
    throw bad_input("no-event", "the database holds no event",
                    "start one with " + suggest("event new", {blank("NAME")}));
  if (name) {
    if (const auto id = event_named(events, *name)) return *id;
    throw unknown_event(events, *name);
  }

  const EventEntries tournaments = events_where(events, std::not_fn(&store::EventEntry::is_log));
  if (const auto running = only_running(tournaments)) return *running;
  if (otherwise == IfAllFinished::take_latest)
    return tournaments.empty() ? changed_last(events) : tournaments.back().id;
  if (const auto log = only_running(events)) return *log;
  throw refused("event-finished", fmt::format("no event is running: {} is finished", events.back().name),
                "start one with " + suggest("event new", {blank("NAME")}) + ", or go back to it with " +
                    suggest("event reopen"));
}

std::string companion_log_name(const std::string& event, events::EventGame game) {
  return fmt::format("{} ({})", event, events::game_titles[game]);
}

std::optional<store::EventId> choose_log(const EventEntries& events, const std::optional<std::string>& name,
                                         events::EventGame game) {
  const EventEntries logs = events_where(
      events, [&](const store::EventEntry& event) { return event.is_log && event.game == game; });
  return name ? named_or_companion_log(logs, *name, game) : only_running(logs);
}

std::optional<store::EventId> choose_for_results(const EventEntries& events,
                                                 const std::optional<std::string>& name,
                                                 events::EventGame game) {
  const EventEntries own =
      events_where(events, [&](const store::EventEntry& event) { return event.game == game; });
  if (!name) return own.empty() ? std::nullopt : std::optional(changed_last(own));
  const auto id = named_or_companion_log(own, *name, game);
  if (!id && !event_named(events, *name)) throw unknown_event(events, *name);
  return id;
}

bool must_be_named(const EventEntries& events, const store::EventEntry& own) {
  return std::ranges::any_of(events, [&](const store::EventEntry& other) {
    return other.id != own.id && (own.is_log || !other.is_log) &&
           (!other.finished || (own.finished && other.id > own.id));
  });
}

}  // namespace steward::app
