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

// Returns the named event, else the only unfinished tournament. A log is never in a tournament's way: it is
// chosen only where no tournament can be. Throws an Error that lists the choices.
store::EventId choose_event(const EventEntries& events, const std::optional<std::string>& name,
                            IfAllFinished otherwise);

// Returns the name of the log that holds a game's records beside an event of another kind: "Camp (SAINTS)".
std::string name_of_log_beside(const std::string& event, events::EventGame game);

// Returns the log in which a game is to be recorded: the one that is named, the one beside the event that is
// named, or else the game's only unfinished log. It is empty if there is none yet.
std::optional<store::EventId> choose_log(const EventEntries& events, const std::optional<std::string>& name,
                                         events::EventGame game);

// Returns the event whose results of this game are meant: the one that is named or the log beside it, or else
// the event of this game that was changed last. It is empty if there is none.
std::optional<store::EventId> choose_for_results(const EventEntries& events,
                                                 const std::optional<std::string>& name,
                                                 events::EventGame game);

// Whether a command without --event would reach another of the events than this one.
bool must_be_named(const EventEntries& events, const store::EventEntry& own);

}  // namespace steward::app
