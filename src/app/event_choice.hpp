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

}  // namespace steward::app
