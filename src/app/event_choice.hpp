// Decides which of the database's events a command is about.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/event_list.hpp"

namespace steward::app {

using store::EventEntries;

enum class IfAllFinished { take_latest, refuse };

// Returns the named event, or else the only unfinished tournament. If there is no such tournament,
// take_latest gives the newest tournament, or the log that was changed last if there are only logs, and
// `refuse` gives the only unfinished log. Throws an Error if no event fits, or several do.
store::EventId choose_event(const EventEntries& events, const std::optional<std::string>& name,
                            IfAllFinished otherwise);

// Returns the name of a game's companion log, which is used when --event names an event of another kind:
// "Camp (SAINTS)".
std::string companion_log_name(const std::string& event, events::EventGame game);

// Returns the log in which a game is to be recorded: the named log, the companion log of the named event, or
// without a name the game's only unfinished log. Returns nothing if there is no such log yet.
std::optional<store::EventId> choose_log(const EventEntries& events, const std::optional<std::string>& name,
                                         events::EventGame game);

// Returns the event whose results of this game are to be shown: the named event or its companion log, or
// without a name the event of this game that was changed last. Returns nothing if there is none.
std::optional<store::EventId> choose_for_results(const EventEntries& events,
                                                 const std::optional<std::string>& name,
                                                 events::EventGame game);

// Returns whether a command needs --event to reach `own`, because it would otherwise choose another event.
bool must_be_named(const EventEntries& events, const store::EventEntry& own);

}  // namespace steward::app
