// Which of a file's events a command is about.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/event_list.hpp"

namespace steward::app {

using EventEntries = std::vector<store::EventEntry>;

enum class IfAllFinished { take_latest, refuse };

// By its whole name, whatever the case and spacing.
std::optional<store::EventId> event_named(const EventEntries& events, const std::string& name);

// A log of games is never in a tournament's way, so only the commands about its records ask for `any`.
enum class Wanted { tournament, any };

// The named event, else the only unfinished one. Throws an Error that lists the choices.
store::EventId choose_event(const EventEntries& events, const std::optional<std::string>& name,
                            IfAllFinished otherwise, Wanted wanted = Wanted::tournament);

// The same, but empty where a new event should be started.
std::optional<store::EventId> event_for_records(const EventEntries& events,
                                                const std::optional<std::string>& name);

// Whether a command without --event would reach another event than this one. An event that is not in the list
// is taken to be a new tournament.
bool must_be_named(const EventEntries& events, store::EventId id);

}  // namespace steward::app
