// Keeps hold of one event over many commands, even if it is renamed or another is started.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "app/event/overview.hpp"

namespace steward::app {

class FollowedEvent {
 public:
  // Follows the event that a command in this workspace would read. Throws an Error if there is none.
  explicit FollowedEvent(const Workspace& workspace)
      : id_(Session::to_read(workspace).id()), workspace_{workspace.database, {}, workspace.remark} {}

  // Returns what the event is called now, or nothing if it is gone.
  std::optional<std::string> name() const {
    const EventEntries entries = event_entries(workspace_);
    const auto found = std::ranges::find(entries, id_, &store::EventEntry::id);
    return found == entries.end() ? std::nullopt : std::optional(found->name);
  }

 private:
  store::EventId id_;
  Workspace workspace_;
};

}  // namespace steward::app
